package dev.pleat.uml;

import static javax.xml.XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Suggestions;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.uml2.uml.UMLPackage;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.NamespaceSupport;

/**
 * Stands between the XML parser and EMF, and passes on UML alone, in the one version that EMF has.
 * EMF never sees a file's own namespaces or schema locations, which it would open as URLs.
 */
final class XmiFilter extends DefaultHandler2 {
  private static final Pattern UML =
      Pattern.compile("http://www\\.eclipse\\.org/uml2/[2-5]\\.\\d\\.\\d/UML");
  private static final Pattern XMI =
      Pattern.compile("http://(www|schema)\\.omg\\.org/(XMI|spec/XMI/[\\d.]+)");
  private static final String SAVE_AS = "save or export the model as Eclipse UML2 (.uml)";

  /** Features that say nothing about calls, and those that UML has since dropped or derives. */
  private static final Set<String> UNREAD_FEATURES =
      Set.of(
          "eAnnotations", "ownedComment", "profileApplication", "clientDependency", "ownedTrigger");

  /** The events of sequence diagrams, which UML 2.4 dropped. */
  private static final Pattern DROPPED_METACLASS =
      Pattern.compile("((Send|Receive)(Operation|Signal)|Creation|Destruction|Execution)Event");

  private final XmiHandler emf;
  private final NamespaceSupport namespaces = new NamespaceSupport();
  private final Set<String> ids = new HashSet<>();
  private int depth;
  private int rootDepth = 1;

  /** The depth of the element that is being left out, or 0. */
  private int skipped;

  /** The depth of the behaviour whose inside is being left out, or 0. */
  private int behaviour;

  XmiFilter(XmiHandler emf) {
    this.emf = emf;
    namespaces.pushContext();
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    emf.setDocumentLocator(locator);
  }

  @Override
  public void startDTD(String name, @Nullable String publicId, @Nullable String systemId) {
    throw new InvalidInputException(
        emf.here(), "a UML file may not have a DOCTYPE", "remove it, or " + SAVE_AS);
  }

  @Override
  public void startDocument() throws SAXException {
    AttributesImpl declarations = new AttributesImpl();
    add(declarations, "xmlns:xmi", "http://www.omg.org/XMI");
    add(declarations, "xmlns:uml", UMLPackage.eNS_URI);
    emf.startDocument();
    emf.startElement("", "", "xmi:XMI", declarations);
  }

  @Override
  public void endDocument() {
    emf.endElement("", "", "xmi:XMI");
    emf.endDocument();
  }

  @Override
  public void startPrefixMapping(String prefix, String uri) {
    namespaces.declarePrefix(prefix, uri);
  }

  @Override
  public void startElement(String uri, String name, String written, Attributes attributes)
      throws SAXException {
    Budget.checkDepth(++depth, emf.here());
    if (depth == 1 && name.equals("XMI") && XMI.matcher(uri).matches()) {
      rootDepth = 2;
    } else if (skipped == 0 && (behaviour != 0 || !passOn(uri, name, attributes))) {
      skipped = depth;
    }
    // The next element's declarations arrive before it does, so its context is opened here.
    namespaces.pushContext();
  }

  @Override
  public void endElement(String uri, String name, String written) {
    if (skipped == depth) {
      skipped = 0;
    } else if (skipped == 0 && depth >= rootDepth) {
      emf.endElement("", "", depth == rootDepth ? "uml:" + name : name);
      behaviour = 0;
    }
    depth--;
    namespaces.popContext();
    namespaces.popContext();
    namespaces.pushContext();
  }

  @Override
  public void characters(char[] text, int start, int length) {
    if (skipped == 0) {
      emf.characters(text, start, length);
    }
  }

  /** Starts the element in EMF, unless it is one to leave out. */
  private boolean passOn(String uri, String name, Attributes attributes) throws SAXException {
    boolean root = depth == rootDepth;
    if (root ? !isUmlRoot(uri, name, attributes) : isUnread(uri, name)) {
      return false;
    }
    String metaclass = root ? name : null;
    AttributesImpl kept = new AttributesImpl();
    for (int i = 0; i < attributes.getLength(); i++) {
      String namespace = attributes.getURI(i);
      String key = attributes.getLocalName(i);
      String value = attributes.getValue(i);
      if (namespace.isEmpty()) {
        if (!UNREAD_FEATURES.contains(key)) {
          add(kept, key, value);
        }
      } else if (key.equals("type") && isXmiOrSchema(namespace)) {
        metaclass = metaclassName(value);
        add(kept, "xmi:type", "uml:" + metaclass);
      } else if (key.equals("id") && isXmiOrSchema(namespace)) {
        if (!ids.add(value)) {
          throw new InvalidInputException(emf.here(), "two elements have the id '" + value + "'");
        }
        add(kept, "xmi:id", value);
      } else if (key.equals("idref") && isXmiOrSchema(namespace)) {
        add(kept, "href", "#" + value);
      }
    }
    if (metaclass != null) {
      if (DROPPED_METACLASS.matcher(metaclass).matches()) {
        return false;
      }
      if (UMLPackage.Literals.BEHAVIOR.isSuperTypeOf(metaclass(metaclass))) {
        behaviour = depth;
      }
    }
    emf.startElement("", "", root ? "uml:" + name : name, kept);
    return true;
  }

  /** False for what stands beside the model: applied stereotypes, diagrams, tools' extensions. */
  private boolean isUmlRoot(String uri, String name, Attributes attributes) {
    if (UML.matcher(uri).matches()) {
      return true;
    }
    boolean stereotype =
        IntStream.range(0, attributes.getLength())
            .anyMatch(i -> attributes.getLocalName(i).startsWith("base_"));
    if (Set.of("Model", "Package", "XMI").contains(name) && !stereotype) {
      throw unknownNamespace(uri);
    }
    if (depth == 1) {
      throw new InvalidInputException(
          emf.here(), "the file holds no UML model: its root is <" + name + ">", SAVE_AS);
    }
    return false;
  }

  private static boolean isUnread(String uri, String name) {
    return UNREAD_FEATURES.contains(name) || (!uri.isEmpty() && XMI.matcher(uri).matches());
  }

  private static boolean isXmiOrSchema(String uri) {
    return uri.equals(W3C_XML_SCHEMA_INSTANCE_NS_URI) || XMI.matcher(uri).matches();
  }

  private String metaclassName(String written) {
    int colon = written.indexOf(':');
    String uri = namespaces.getURI(written.substring(0, Math.max(0, colon)));
    if (uri == null) {
      throw new InvalidInputException(emf.here(), "the type '" + written + "' has no namespace");
    }
    if (!UML.matcher(uri).matches()) {
      throw unknownNamespace(uri);
    }
    return written.substring(colon + 1);
  }

  private EClass metaclass(String name) {
    if (UMLPackage.eINSTANCE.getEClassifier(name) instanceof EClass found) {
      return found;
    }
    var known = UMLPackage.eINSTANCE.getEClassifiers().stream().map(EClassifier::getName).toList();
    throw new InvalidInputException(
        emf.here(), "UML has no element '" + name + "'", Suggestions.hint(name, known));
  }

  private InvalidInputException unknownNamespace(String uri) {
    return new InvalidInputException(
        emf.here(), "the namespace '" + uri + "' is not one of Eclipse UML2 2 to 5", SAVE_AS);
  }

  private static void add(AttributesImpl attributes, String name, String value) {
    attributes.addAttribute("", name, name, "CDATA", value);
  }
}

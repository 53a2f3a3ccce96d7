package dev.pleat.conformance.register;

import dev.pleat.diagnostic.FileErrors;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Place;
import dev.pleat.diagnostic.SourceText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/** An XML element that knows its line. */
record Element(
    Place place,
    String tag,
    Map<String, String> attributes,
    List<Element> children,
    StringBuilder content) {

  /** The root of a file. Doctypes are refused, so nothing but that file is read. */
  static Element read(Path xml) {
    Builder builder = new Builder(xml.toString());
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.newSAXParser().parse(new ByteArrayInputStream(SourceText.bytesOf(xml)), builder);
      return builder.open.getFirst();
    } catch (SAXParseException e) {
      throw new InvalidInputException(
          new Place(
              xml.toString(),
              Math.max(0, e.getLineNumber()),
              Math.max(1, e.getColumnNumber()),
              0,
              ""),
          "cannot read this XML: " + e.getMessage());
    } catch (IOException e) {
      throw new InvalidInputException(
          Place.ofFile(xml.toString()), "cannot read the file: " + FileErrors.cause(e));
    } catch (SAXException | ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The elements at the end of a path of tags. */
  List<Element> all(String... path) {
    List<Element> found = List.of(this);
    for (String step : path) {
      found =
          found.stream()
              .flatMap(each -> each.children.stream())
              .filter(each -> each.tag.equals(step))
              .toList();
    }
    return found;
  }

  String text() {
    return content.toString().strip();
  }

  String required(String attribute) {
    String value = attributes.getOrDefault(attribute, "");
    if (value.isEmpty()) {
      throw error("<" + tag + "> needs the attribute '" + attribute + "'");
    }
    return value;
  }

  boolean flag(String attribute, boolean otherwise) {
    return switch (attributes.getOrDefault(attribute, String.valueOf(otherwise))) {
      case "true" -> true;
      case "false" -> false;
      default -> throw error("'" + attribute + "' must be true or false");
    };
  }

  InvalidInputException error(String message) {
    return new InvalidInputException(place, message);
  }

  private static final class Builder extends DefaultHandler {
    private final String file;
    private final Deque<Element> open = new ArrayDeque<>();
    private Locator locator = new LocatorImpl();

    Builder(String file) {
      this.file = file;
    }

    @Override
    public void setDocumentLocator(Locator locator) {
      this.locator = locator;
    }

    @Override
    public void startElement(String uri, String local, String tag, Attributes given) {
      Map<String, String> attributes = new HashMap<>();
      for (int i = 0; i < given.getLength(); i++) {
        attributes.put(given.getQName(i), given.getValue(i).strip());
      }
      Place place = new Place(file, locator.getLineNumber(), 1, 0, "");
      open.push(new Element(place, tag, attributes, new ArrayList<>(), new StringBuilder()));
    }

    @Override
    public void endElement(String uri, String local, String tag) {
      if (open.size() > 1) {
        Element closed = open.pop();
        open.getFirst().children.add(closed);
      }
    }

    @Override
    public void characters(char[] text, int start, int length) {
      open.getFirst().content.append(text, start, length);
    }
  }
}

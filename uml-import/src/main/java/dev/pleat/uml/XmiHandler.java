package dev.pleat.uml;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Place;
import dev.pleat.diagnostic.Suggestions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.xmi.FeatureNotFoundException;
import org.eclipse.emf.ecore.xmi.IllegalValueException;
import org.eclipse.emf.ecore.xmi.UnresolvedReferenceException;
import org.eclipse.emf.ecore.xmi.XMIException;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.SAXXMIHandler;
import org.eclipse.emf.ecore.xmi.impl.XMIHelperImpl;
import org.eclipse.uml2.uml.LiteralInteger;
import org.eclipse.uml2.uml.LiteralReal;
import org.eclipse.uml2.uml.UMLPackage;
import org.jspecify.annotations.Nullable;

/** EMF's loader, made to stop at the first error and to note where each element stands. */
final class XmiHandler extends SAXXMIHandler {
  /** A dangling reference of any other kind changes nothing that Pleat reads. */
  private static final Set<String> READ_REFERENCES =
      Set.of(
          "type",
          "general",
          "contract",
          "classifier",
          "utilizedElement",
          "instance",
          "client",
          "supplier");

  private final UmlFile file;
  private final Budget budget;

  XmiHandler(UmlFile file, Budget budget) {
    super(file, new XMIHelperImpl(file), Map.of(XMLResource.OPTION_DEFER_IDREF_RESOLUTION, true));
    this.file = file;
    this.budget = budget;
  }

  /** Where the XML parser is: at the end of a tag. */
  Place here() {
    return file.place(getLineNumber(), getColumnNumber());
  }

  @Override
  protected @Nullable EPackage getPackageForURI(@Nullable String uri) {
    return UMLPackage.eNS_URI.equals(uri) ? UMLPackage.eINSTANCE : null;
  }

  @Override
  protected void handleObjectAttribs(EObject element) {
    Place place = here();
    budget.countElement(place);
    file.notePlace(element, place);
    super.handleObjectAttribs(element);
  }

  @Override
  protected void setAttribValue(EObject element, String name, String value) {
    if (name.equals("value")
        && (element instanceof LiteralInteger || element instanceof LiteralReal)) {
      file.noteDigits(element, value);
    } else {
      super.setAttribValue(element, name, value);
    }
  }

  @Override
  public void error(XMIException error) {
    Place place = file.place(error.getLine(), error.getColumn());
    if (error instanceof UnresolvedReferenceException dangling) {
      String feature = dangling.getFeature().getName();
      if (READ_REFERENCES.contains(feature) && Contents.isRead(dangling.getObject())) {
        throw new InvalidInputException(
            place, "the " + feature + " '" + dangling.getReference() + "' is the id of no element");
      }
    } else if (error instanceof FeatureNotFoundException unknown && unknown.getObject() != null) {
      var metaclass = unknown.getObject().eClass();
      List<String> known =
          metaclass.getEAllStructuralFeatures().stream().map(EStructuralFeature::getName).toList();
      throw new InvalidInputException(
          place,
          "a UML " + metaclass.getName() + " has no '" + unknown.getName() + "'",
          Suggestions.hint(unknown.getName(), known));
    } else if (error instanceof IllegalValueException illegal) {
      Object value = illegal.getValue();
      String what =
          value instanceof EObject element
              ? "a UML " + element.eClass().getName()
              : "'" + value + "'";
      throw new InvalidInputException(
          file.placeOf(illegal.getObject()),
          what + " cannot be the '" + illegal.getFeature().getName() + "' of this element");
    } else {
      throw new InvalidInputException(
          place, "the kind of this element is missing or abstract", "check its xmi:type");
    }
  }

  @Override
  protected void handleUnknownFeature(
      String prefix, String name, boolean isElement, EObject element, String value) {
    error(new FeatureNotFoundException(name, element, "", getLineNumber(), getColumnNumber()));
  }
}

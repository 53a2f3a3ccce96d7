package dev.pleat.schema;

import dev.pleat.model.Enumeration;
import dev.pleat.model.Instance;
import dev.pleat.model.Model;
import dev.pleat.model.ModelClass;
import dev.pleat.model.Operation;
import dev.pleat.model.Type;
import dev.pleat.model.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A model, indexed by the names that a campaign uses. */
final class Catalog {
  private static final List<Value> BOOLEANS = List.of(new Value.Bool(false), new Value.Bool(true));

  private final Model model;
  private final Map<String, Instance> instances = new LinkedHashMap<>();
  private final Map<String, List<Operation>> declared = new LinkedHashMap<>();
  private final Map<String, List<String>> ancestries = new ConcurrentHashMap<>();
  private final Map<String, Map<String, List<Operation>>> offered = new ConcurrentHashMap<>();
  private final Map<String, List<Value>> symbols = new ConcurrentHashMap<>();

  Catalog(Model model) {
    this.model = model;
    for (Instance instance : model.instances()) {
      instances.putIfAbsent(instance.name(), instance);
    }
    for (ModelClass type : model.classes()) {
      for (Operation operation : type.operations()) {
        declared.computeIfAbsent(operation.name(), name -> new ArrayList<>()).add(operation);
      }
    }
  }

  Model model() {
    return model;
  }

  Optional<Instance> instance(String name) {
    return Optional.ofNullable(instances.get(name));
  }

  Set<String> instanceNames() {
    return instances.keySet();
  }

  List<String> classNames() {
    return model.classes().stream().map(ModelClass::name).toList();
  }

  Set<String> operationNames() {
    return declared.keySet();
  }

  /** The operations of this name, in whichever class. */
  List<Operation> operations(String name) {
    return declared.getOrDefault(name, List.of());
  }

  /** The operations that an instance of the class has, by name. */
  Map<String, List<Operation>> offeredBy(String className) {
    return offered.computeIfAbsent(
        className,
        key -> {
          Map<String, List<Operation>> byName = new LinkedHashMap<>();
          for (Operation operation : model.operationsOf(key)) {
            byName.computeIfAbsent(operation.name(), name -> new ArrayList<>()).add(operation);
          }
          return byName;
        });
  }

  List<Operation> overloads(String className, String name) {
    return offeredBy(className).getOrDefault(name, List.of());
  }

  /** The class and all that it inherits from, nearest first. */
  List<String> ancestry(String className) {
    return ancestries.computeIfAbsent(className, key -> List.copyOf(model.ancestry(key)));
  }

  /** Whether the model defines the type, and does not merely name it. */
  boolean defines(String typeName) {
    return model.findClass(typeName).isPresent() || model.findEnumeration(typeName).isPresent();
  }

  /** Whether the type is {@code Any}, or one that the model only names. */
  boolean admitsAnything(Type type) {
    return type.equals(Type.Primitive.ANY)
        || (type instanceof Type.Named named && !defines(named.name()));
  }

  /** The values that the model gives a type: none, but for Booleans, enumerations and classes. */
  List<Value> valuesOf(Type type) {
    if (type instanceof Type.Named named) {
      return symbols.computeIfAbsent(named.name(), this::symbolsOf);
    }
    return type.equals(Type.Primitive.BOOLEAN) ? BOOLEANS : List.of();
  }

  private List<Value> symbolsOf(String typeName) {
    List<String> names =
        model
            .findEnumeration(typeName)
            .map(Enumeration::literals)
            .orElseGet(() -> model.instancesOf(typeName).stream().map(Instance::name).toList());
    return names.stream().distinct().<Value>map(Value.Symbol::new).toList();
  }
}

package dev.pleat.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Classes, enumerations, records and instances, each in order of declaration. */
public final class Model {
  public static final Model EMPTY = new Model(List.of(), List.of(), List.of());

  private final List<ModelClass> classes;
  private final List<Enumeration> enumerations;
  private final List<RecordType> records;
  private final List<Instance> instances;
  private final List<Instance> receivers;
  private final Map<String, ModelClass> classByName = new HashMap<>();
  private final Map<String, Enumeration> enumerationByName = new HashMap<>();
  private final Map<String, List<Operation>> operationsByClass = new ConcurrentHashMap<>();

  private final Map<String, RecordType> recordByName = new HashMap<>();

  /** A model without records. */
  public Model(List<ModelClass> classes, List<Enumeration> enumerations, List<Instance> instances) {
    this(classes, enumerations, List.of(), instances);
  }

  public Model(
      List<ModelClass> classes,
      List<Enumeration> enumerations,
      List<RecordType> records,
      List<Instance> instances) {
    this(classes, enumerations, records, instances, List.of());
  }

  public Model(
      List<ModelClass> classes,
      List<Enumeration> enumerations,
      List<RecordType> records,
      List<Instance> instances,
      List<Instance> receivers) {
    this.receivers = List.copyOf(receivers);
    this.records = List.copyOf(records);
    records.forEach(each -> recordByName.putIfAbsent(each.name(), each));
    this.classes = List.copyOf(classes);
    this.enumerations = List.copyOf(enumerations);
    this.instances = List.copyOf(instances);
    classes.forEach(each -> classByName.putIfAbsent(each.name(), each));
    enumerations.forEach(each -> enumerationByName.putIfAbsent(each.name(), each));
  }

  public List<ModelClass> classes() {
    return classes;
  }

  public List<Enumeration> enumerations() {
    return enumerations;
  }

  public List<RecordType> records() {
    return records;
  }

  public List<Instance> instances() {
    return instances;
  }

  /** What takes calls beside the instances: named results, and classes. No wildcard means these. */
  public List<Instance> receivers() {
    return receivers;
  }

  public Optional<ModelClass> findClass(String name) {
    return Optional.ofNullable(classByName.get(name));
  }

  public Optional<Enumeration> findEnumeration(String name) {
    return Optional.ofNullable(enumerationByName.get(name));
  }

  public Optional<RecordType> findRecord(String name) {
    return Optional.ofNullable(recordByName.get(name));
  }

  /** The class and all that it inherits from, nearest first. A cycle does no harm. */
  public Set<String> ancestry(String className) {
    Set<String> found = new LinkedHashSet<>();
    Deque<String> pending = new ArrayDeque<>(List.of(className));
    while (!pending.isEmpty()) {
      String next = pending.remove();
      if (found.add(next)) {
        findClass(next).ifPresent(known -> pending.addAll(known.supertypes()));
      }
    }
    return found;
  }

  /** The instances of the class and of its subclasses. */
  public List<Instance> instancesOf(String className) {
    return instances.stream()
        .filter(each -> ancestry(each.className()).contains(className))
        .toList();
  }

  /** The class's own operations, then the inherited ones that it does not override. */
  public List<Operation> operationsOf(String className) {
    return operationsByClass.computeIfAbsent(className, this::gatherOperations);
  }

  private List<Operation> gatherOperations(String className) {
    List<Operation> found = new ArrayList<>();
    for (String ancestor : ancestry(className)) {
      for (Operation operation :
          findClass(ancestor).map(ModelClass::operations).orElse(List.of())) {
        if (found.stream().noneMatch(operation::hasSignatureOf)) {
          found.add(operation);
        }
      }
    }
    return List.copyOf(found);
  }
}

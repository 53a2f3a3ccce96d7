package dev.pleat.schema.values;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Place;
import dev.pleat.diagnostic.Suggestions;
import dev.pleat.model.Names;
import dev.pleat.model.Operation;
import dev.pleat.model.RecordType;
import dev.pleat.model.events.Channel;
import dev.pleat.schema.catalog.Catalog;
import dev.pleat.schema.catalog.Problems;
import dev.pleat.schema.catalog.Wording;
import dev.pleat.schema.syntax.Declaration;
import dev.pleat.schema.syntax.Name;
import dev.pleat.schema.syntax.Term;
import dev.pleat.schema.values.ParameterValues.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the parameters or the field that each {@code values} line is about. */
public final class ValuesLines {
  private final Catalog catalog;
  private final ParameterValues parameters;
  private final RecordValues records;
  private final FieldValues fields;
  private final Problems problems;

  public ValuesLines(
      Catalog catalog,
      ParameterValues parameters,
      RecordValues records,
      FieldValues fields,
      Problems problems) {
    this.records = records;
    this.catalog = catalog;
    this.parameters = parameters;
    this.fields = fields;
    this.problems = problems;
  }

  static InvalidInputException repeated(Declaration.Values line, Place first) {
    return new InvalidInputException(
        line.place(), "this already has values", "join this line with line " + first.line());
  }

  public void read(List<Declaration.Values> lines) {
    // The lines of records come first, since any line may need them.
    Map<Boolean, List<Declaration.Values>> ofRecord =
        lines.stream().collect(Collectors.partitioningBy(line -> record(line).isPresent()));
    List<RecordValues.Field> declared = new ArrayList<>();
    forEach(ofRecord.getOrDefault(true, List.of()), line -> declared.add(declareField(line)));
    declared.forEach(field -> problems.attempt(() -> records.of(field, Place.ofFile(""))));
    forEach(ofRecord.getOrDefault(false, List.of()), this::define);
  }

  private void forEach(List<Declaration.Values> lines, Consumer<Declaration.Values> action) {
    List<String> doubted = new ArrayList<>();
    for (Declaration.Values line : lines) {
      try {
        action.accept(line);
      } catch (InvalidInputException e) {
        problems.report(e);
        words(line).forEach(name -> doubted.add(name.text()));
      }
    }
    doubted.forEach(problems::doubt);
  }

  /** The record of a line such as {@code Money.amount}, unless an operation has that parameter. */
  private Optional<RecordType> record(Declaration.Values line) {
    List<Name> names = words(line);
    if (line.target().size() != 2
        || names.size() != 2
        || positions(catalog.operations(names.get(0).text())).stream()
            .anyMatch(each -> each.parameter().name().equals(names.get(1).text()))) {
      return Optional.empty();
    }
    return catalog.model().findRecord(names.get(0).text());
  }

  private RecordValues.Field declareField(Declaration.Values line) {
    RecordType record = record(line).orElseThrow();
    Name name = words(line).get(1);
    RecordValues.Field field =
        new RecordValues.Field(
            record.name(),
            record
                .field(name.text())
                .orElseThrow(() -> RecordLiteral.lacks(record, name, problems)));
    records.declare(field, line);
    return field;
  }

  private static List<Name> words(Declaration.Values line) {
    List<Name> names = new ArrayList<>();
    for (Term part : line.target()) {
      if (part instanceof Term.Word word) {
        names.add(word.name());
      }
    }
    return names;
  }

  private void define(Declaration.Values line) {
    List<Term> target = line.target();
    List<Name> names = words(line);
    if (target.size() == 1 && names.size() == 1) {
      defineField(line, names.get(0), Optional.empty());
    } else if (target.size() == 2
        && names.size() == 1
        && target.get(1) instanceof Term.Numeral number) {
      defineField(line, names.get(0), Optional.of(number));
    } else if (target.size() == 2 && names.size() == 2) {
      parameters.define(line, Optional.empty(), parameters(names));
    } else if (names.size() == target.size() && startsWithOperation(names)) {
      throw new InvalidInputException(
          line.place(),
          "values belong to a parameter, or to a field of a record wherever it is used",
          "write values Money.amount = {0, 5}, or values pay.money = Money{amount: {0, 5}, ..}");
    } else if (target.size() > 2
        && names.size() == target.size()
        && catalog.model().findClass(names.get(0).text()).isEmpty()
        && catalog.model().findRecord(names.get(0).text()).isPresent()) {
      throw nestedField(line, names);
    } else if (target.size() == 3 && names.size() == 3) {
      parameters.define(line, Optional.of(names.get(0).text()), parameters(names));
    } else {
      throw new InvalidInputException(
          line.place(),
          "this names no parameter and no field",
          "write operation.parameter, Class.operation.parameter, Record.field, channel or channel.2");
    }
  }

  /** The error for {@code Receipt.total.amount}, which has to be {@code Money.amount}. */
  private InvalidInputException nestedField(Declaration.Values line, List<Name> names) {
    Optional<RecordType> holder = catalog.model().findRecord(names.get(0).text());
    for (Name name : names.subList(1, names.size() - 1)) {
      holder =
          holder
              .flatMap(record -> record.field(name.text()))
              .flatMap(field -> catalog.record(field.type()));
    }
    String field = Names.spell(names.get(names.size() - 1).text());
    return new InvalidInputException(
        line.place(),
        "a field gets its values from the record that declares it, wherever that is used",
        holder
            .map(record -> "write values " + Names.spell(record.name()) + "." + field + " = ...")
            .orElse("write one record and one of its fields, as in values Money.amount = {0, 5}"));
  }

  /** Whether the first name is an operation's, and not that of its class. */
  public boolean startsWithOperation(List<Name> names) {
    String first = names.get(0).text();
    return catalog.model().findClass(first).isEmpty() && !catalog.operations(first).isEmpty();
  }

  /** The parameters that {@code op.parameter} or {@code Class.op.parameter} names. */
  public List<Position> parameters(List<Name> names) {
    return names.size() == 2
        ? positions(operations(names.get(0)), names.get(1))
        : positions(operations(names.get(0), names.get(1)), names.get(2));
  }

  private List<Operation> operations(Name name) {
    List<Operation> found = catalog.operations(name.text());
    if (found.isEmpty()) {
      throw problems.unknown(
          name,
          "there is no operation "
              + (catalog.model().records().isEmpty() ? "" : "or record ")
              + "'"
              + name.text()
              + "'",
          Stream.concat(
                  catalog.operationNames().stream(),
                  catalog.model().records().stream().map(RecordType::name))
              .toList(),
          fields.channel(name.text()).isPresent()
              ? "a channel's fields go by number, as in " + name.text() + ".1"
              : "");
    }
    return found;
  }

  private List<Operation> operations(Name className, Name name) {
    if (catalog.model().findClass(className.text()).isEmpty()) {
      throw problems.unknown(
          className,
          "there is no class '" + className.text() + "'",
          catalog.classNames(),
          catalog
              .instance(className.text())
              .map(each -> "values belong to its class, " + Names.spell(each.className()))
              .orElse(""));
    }
    List<Operation> found = catalog.overloads(className.text(), name.text());
    if (found.isEmpty()) {
      throw catalog.lacks(className.text(), name, problems);
    }
    return found;
  }

  private List<Position> positions(List<Operation> operations, Name parameter) {
    List<Position> all = positions(operations);
    List<Position> found =
        all.stream().filter(each -> each.parameter().name().equals(parameter.text())).toList();
    if (found.isEmpty()) {
      throw problems.unknown(
          parameter,
          "'" + operations.get(0).name() + "' has no parameter '" + parameter.text() + "'",
          all.stream().map(each -> each.parameter().name()).toList(),
          "it is declared as " + Wording.some(operations));
    }
    return found;
  }

  private static List<Position> positions(List<Operation> operations) {
    List<Position> all = new ArrayList<>();
    for (Operation operation : operations) {
      for (int i = 0; i < operation.parameters().size(); i++) {
        all.add(new Position(operation, i));
      }
    }
    return all;
  }

  private void defineField(Declaration.Values line, Name name, Optional<Term.Numeral> number) {
    Channel channel = fields.channel(name.text()).orElseThrow(() -> noChannel(name));
    int count = channel.fields().size();
    String digits = number.map(Term.Numeral::digits).orElse(count == 1 ? "1" : "");
    int field = digits.matches("[0-9]{1,9}") ? Integer.parseInt(digits) : 0;
    if (field < 1 || field > count) {
      throw new InvalidInputException(
          line.place(),
          "the channel '" + name.text() + "' has " + Wording.counted(count, "field"),
          count == 0 ? "" : "name one by its number, counted from 1, as in " + name.text() + ".1");
    }
    fields.define(line, channel, field - 1);
  }

  private InvalidInputException noChannel(Name name) {
    if (problems.has(Problems.Gap.SPECIFICATION) || problems.excuses(name.text())) {
      return Problems.explained();
    }
    List<Position> meant =
        positions(
                catalog.model().classes().stream()
                    .flatMap(type -> type.operations().stream())
                    .toList())
            .stream()
            .filter(
                each ->
                    each.operation().name().equals(name.text())
                        || each.parameter().name().equals(name.text()))
            .toList();
    if (!meant.isEmpty()) {
      return new InvalidInputException(
          name.place(),
          "values belong to a parameter of an operation",
          "did you mean '" + meant.get(0) + "'?");
    }
    String nearest = Suggestions.hint(name.text(), fields.channelNames());
    return new InvalidInputException(
        name.place(),
        "there is no channel '" + name.text() + "'",
        nearest.isEmpty()
            ? "name a parameter, a field or a channel, as in values print.copies = {1, 2}"
            : nearest);
  }
}

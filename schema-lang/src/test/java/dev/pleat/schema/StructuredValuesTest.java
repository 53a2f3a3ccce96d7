package dev.pleat.schema;

import static dev.pleat.schema.Campaigns.body;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pleat.diagnostic.LimitException;
import dev.pleat.model.Avoided;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StructuredValuesTest {
  static final String TILL =
      """
      enum Currency { eur, usd }
      record Money { amount: Integer  currency: Currency }
      record Receipt { id: String  total: Money  tip: Real = 0 }
      record Node { next: Node }
      class Till {
        pay(money: Money): Receipt  look(id: String)  walk(node: Node)  file(receipt: Receipt)
        mark(tags: Set<Real>)  price(all: Map<String, List<Integer>>)  batch(items: [Any])
        due(on: LocalDate)  put(x: Money)  put(x: Any)
      }
      instances t : Till
      values Money.amount = {0, 5}
      """;

  @ParameterizedTest
  @CsvSource(
      delimiterString = " = ",
      quoteCharacter = '~',
      textBlock =
          """
      t.pay(Money{currency: eur, amount: 5}) = t.pay(Money{amount: 5, currency: eur})
      t.pay(*) = t.pay(Money{amount: {0, 5}, currency: {eur, usd}})
      t.pay(Money{amount: 1..2, ..}) = t.pay(Money{amount: {1, 2}, currency: {eur, usd}})
      t.file(Receipt{id: "a", total: null}) = t.file(Receipt{id: "a", total: null, tip: 0})
      t.mark(Set{2.5, 3, -Infinity, 1}) = t.mark(Set{1, 2.5, 3, -Infinity})
      t.mark([2, 2, 1]) = t.mark([2, 2, 1])
      t.mark(subsets({2, 1})) = t.mark({Set{} Set{2} Set{1} Set{1, 2}})
      t.price(Map{"b": [], 'a': [1]}) = t.price(Map{'a': [1], "b": []})
      t.batch(lists(Currency, {2, 0})) = t.batch({[] [eur, eur] [eur, usd] [usd, eur] [usd, usd]})
      t.batch(lists(Money{amount: *, currency: usd}, 1)) = t.batch({[Money{amount: 0, currency: usd}] [Money{amount: 5, currency: usd}]})
      t.due("2024-02-28") = t.due("2024-02-28")
      t.put(Money{amount: *, currency: eur}) = t.put(Money{amount: {0, 5}, currency: eur})
      t.pay(null) -> Receipt{total: Money{amount: 1, ..}, ..} = t.pay(null) -> Receipt{total: Money{amount: 1, ..}, ..}
      for n in {1, 2} : t.pay(null) -> Receipt{tip: n, ..} = (for n : pay<3:n=Receipt{tip: 1, ..} Receipt{tip: 2, ..}>)
      """)
  void aStepMeans(String written, String meaning) {
    assertThat(body(TILL + "schema s = " + written)).isEqualTo(meaning);
  }

  @Test
  void aFieldOfANamedResultIsAnArgument() {
    assertThat(
            body(
                TILL
                    + "schema s = r = t.pay(null) ; t.pay(Money{amount: r.total.amount, currency: *}) ; t.look(r.id)"))
        .endsWith("t.pay(Money{amount: r.total.amount, currency: {eur, usd}}) ; t.look(r.id))");
  }

  @Test
  void twoOverloadsShareNoRecord() {
    assertThat(body(TILL + "values put.x = {1, Money{amount: 1, currency: *}} schema s = put"))
        .isEqualTo("t.put(Money{amount: 1, currency: {eur, usd}}) + t.put(1)");
  }

  @Test
  void aSpecificationGetsTheRecordsOfTheLinesAndOfTheCalls() {
    CheckedCampaign campaign =
        Campaigns.check(
            TILL + "values pay.money = {null} schema s = t.pay(Money{amount: *, currency: eur})");

    assertThat(campaign.values(campaign.model().operationsOf("Till").get(0), 0))
        .hasToString("[null, Money{amount: 0, currency: eur}, Money{amount: 5, currency: eur}]");
  }

  @Test
  void anOpenRecordCanBeAvoided() {
    Avoided avoided =
        Campaigns.check(TILL + "schema s = look(\"\") avoiding file(Receipt{id: \"a\", ..})")
            .schemas()
            .get(0)
            .avoided();

    assertThat(Campaigns.show(avoided.patterns()))
        .isEqualTo("t.file(Receipt{id: \"a\", total: *, tip: *})");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ! ",
      quoteCharacter = '~',
      textBlock =
          """
      schema s = t.pay(Mony{amount: 1}) ! [Mony] there is no record 'Mony' / did you mean 'Money'?
      schema s = t.pay(Money{amout: 1, currency: eur}) ! [amout] Money has no field 'amout' / did you mean 'amount'?
      schema s = t.pay(Money{amount: 1}) ! [Money{amount: 1}] this Money has no value for currency
      schema s = t.pay(Money{amount: 1, amount: 2, ..}) ! [amount] the field 'amount' is given twice
      schema s = t.pay(Money{amount: "1", ..}) ! ["1"] Money.amount is of type Integer, but this is a string
      schema s = t.pay(Money{.., amount: 1}) ! [..] '..' stands for the other fields / put it last
      schema s = t.pay(Money{1, eur}) ! [1] expected a field's name and its value here
      schema s = t.pay(Money{amount = 1}) ! [=] expected '}', but found '=' / a field or a key has ':' before its value
      schema s = t.pay(5) ! [5] pay.money is of type Money, but this is an integer / write Money{amount: ..., currency: ...}
      schema s = t.pay(Node{next: null}) ! [Node{next: null}] pay.money is of type Money, but this is a record of type Node
      schema s = t.mark(Set{1, 1.0}) ! [1.0] the member 1.0 is given twice
      schema s = t.mark(Set{"a"}) ! [Set{"a"}] an item of mark.tags is of type Decimal, but this is a string
      schema s = t.mark({1, 2}) ! [1] mark.tags is of type Set<Decimal>, but this is an integer / a set is written Set{1, 2}
      schema s = t.price(Map{"a": [], "a": []}) ! ["a"] the key "a" is given twice
      schema s = t.price(Map{"a"}) ! ["a"] expected a key and its value here
      schema s = t.batch([Money{amount: 1, ..}]) ! [..] expected a single value here, and '..' leaves fields open
      schema s = t.batch(lists({1})) ! [)] expected ',', but found ')' / such sets are written lists({1, 2}, 0..2) and subsets({1, 2})
      schema s = t.batch(lists({1}, -1)) ! [-1] the length of a list is a whole number from 0
      schema s = t.batch(lists(*, 1)) ! [*] expected a set of items here
      schema s = t.file(*) ! [*] Receipt.id has no values to choose from / add a line such as: values Receipt.id = {"", "a"}
      schema s = t.walk(*) ! [*] the values of Node.next have no end, since each holds another Node
      values Node.next = Node{next: *} schema s = walk ! [Node{next: *}] the values of Node.next have no end
      values Money.amount = 1 ! [Money.amount] this already has values
      values Receipt.id = 1 values Receipt.tip = 1 schema s = file ! [1] Receipt.id is of type String, but this is an integer
      values Integer = {1, 2} ! [Integer] there is no channel 'Integer' / name a parameter, a field or a channel
      values Money.curency = eur ! [curency] Money has no field 'curency'
      values pay.money.amount = 1 ! [pay.money.amount] values belong to a parameter, or to a field of a record
      schema s = r = t.pay(*) ; t.look(r.idd) ! [r.idd] 'r' is of type Receipt, which has no field 'idd'
      schema s = r = t.pay(*) ; t.look(r.total.amount) ! [t.look(r.total.amount)] look.id is of type String, but the result 'r.total.amount' is of type Integer
      schema s = t.look(r.id) ; r = t.pay(*) ! [t.look(r.id)] the result 'r' is not always named before this step
      schema s = t.pay(*) -> Receipt{id: *, ..} ! [*] expected a single value here / leave the answer out
      schema s = for a in 1..2, b in 1..2 : t.pay(*) -> Receipt{tip: a, total: Money{amount: b, ..}, ..} ! [b] an answer can hold only one variable
      schema s = for a in 1..2 : t.mark(Set{a}) ! [a] the variable 'a' cannot be part of a list, a set, a range or a call
      schema s = pay where sum(pay.money) > 1 ! [pay.money] 'sum' adds numbers, but pay.money is of type Money / name one of its fields
      schema s = pay where sum(pay.money.amont) > 1 ! [amont] Money has no field 'amont'
      schema s = t.pay(Money(5, eur)) ! [Money] a call needs its class or its instance / a record is written with its fields' names: Money{field: value, ...}
      schema s = t.pay(new Money(5, eur)) ! [Money] there is no instance, named result or Java class 'Money' / a record is written with its fields' names: Money{
      schema s = t.due(2024-02-29) ! [2024-02-29] a date is written as a string / write "2024-02-29"
      values due.on = {2024-02-29T10:00:00Z, null} ! [2024-02-29T10:00:00Z] a date is written as a string / write "2024-02-29T10:00:00Z"
      schema s = t.due(LocalDate.of(2024, 2, 29)) ! [LocalDate] there is no instance, named result or Java class 'LocalDate' / give a class its full name, as in java.util.TreeMap; a date or an id may be a string
      schema s = t.mark(Set.of(1)) ! [Set] there is no instance, named result or Java class 'Set' / a set is written Set{1, 2}
      values batch.items = List.of(1) ! [List] there is no instance, named result or Java class 'List' / a list is written [1, 2]
      schema s = t.price(Map.of()) ! [Map] there is no instance, named result or Java class 'Map' / a map is written Map{"a": 1}
      values mark.tags = subset({1}) ! [subset] a call needs its class or its instance / did you mean 'subsets'?
      schema s = r = t.pay(*) ; t.look(r.id()) ! [r] no call can be made on the result 'r', since its type is no class with operations / a field has no parentheses
      schema s = t.file(t.pay(*)) ! [*] '*' cannot stand inside an argument / list the values
      schema s = pay where pay.money.currency in {eur} ! [pay.money.currency] a condition cannot read a field of a record / give the field its values in the call
      schema s = pay where length 2 ! [2] expected an operator or the end of the condition, but found '2'
      schema s = for m in Money where m.amount > 1 : t.pay(m) ! [m.amount] 'm' ranges over records, and a condition cannot read their fields / give the field a variable x of its own, and pass Money{amount: x, ..}
      values Receipt.total.amount = 1 ! [Receipt.total.amount] a field gets its values from the record that declares it, wherever that is used / write values Money.amount = ...
      values Receipt.id.size = 1 ! [Receipt.id.size] a field gets its values from the record that declares it, wherever that is used / write one record and one of its fields
      schema s = t.due(*) ! [*] due.on has no values to choose from / add a line such as: values due.on = {"...", "..."}
      record Pair { a: Integer  a: Integer } ! [a] the field 'a' is declared twice
      record Pair { sum(): Integer } ! [(] expected ':', but found '(' / a record has only fields
      record Set { a: Integer } ! [Set] 'Set' is built in
      record Pair { a: Map<Integer> } ! [Map] there is no type 'Map' of 1 other type
      instances m : Money ! [Money] 'Money' is a record, not a class
      """)
  void aMistakeGetsItsError(String line, String error) {
    List<String> errors = Campaigns.errors(TILL + line);

    assertThat(errors)
        .hasSize(line.contains("{1, 2})") ? 2 : 1)
        .first()
        .asString()
        .startsWith(error);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "values batch.items = lists(0..9, 0..6)",
        "values batch.items = lists({1}, 99999999999)",
        "values batch.items = lists({1}, 0..9999)",
        "values mark.tags = subsets(1..99)",
        "schema s = for m in Money{amount: 1..99999, ..} : t.pay(m)"
      })
  void aHugeSetIsRefused(String line) {
    assertThatThrownBy(() -> Campaigns.check(TILL + line)).isInstanceOf(LimitException.class);
  }

  @Test
  void recordsThatDoubleAtEachLevelAreRefused() {
    String text =
        IntStream.range(0, 60)
                .mapToObj(i -> "record R%d { a: R%d b: R%d }\n".formatted(i, i + 1, i + 1))
                .collect(joining())
            + "record R60 { a: Boolean } class C { f(r: R0) } instances c : C schema s = f";

    assertThatThrownBy(() -> Campaigns.check(text)).hasMessageContaining("fields in a record");
  }

  @Test
  void theNewWordsAreStillNames() {
    assertThat(
            body(
                """
        enum Infinity { NaN, lists }
        class record { subsets(Set: Infinity) record(Map: Any) }
        instances Set : record
        schema lists = Set.subsets(NaN) ; record(lists)
        """))
        .isEqualTo("(Set.subsets(NaN) ; Set.record(lists))");
  }
}

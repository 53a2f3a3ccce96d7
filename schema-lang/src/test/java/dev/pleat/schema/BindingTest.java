package dev.pleat.schema;

import static dev.pleat.schema.Campaigns.BOX;
import static dev.pleat.schema.Campaigns.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pleat.diagnostic.LimitException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '~',
      textBlock =
          """
      for x in 1..9000000000 : a.put(x)     ==> (for x : put<2:x=1 9000000000>)
      for x in boundary(1..99) : a.put(x)   ==> (for x : put<2:x=0 1 2 98 99 100>)
      for x in boundary(1..2) : a.put(x)    ==> (for x : put<2:x=0 1 2 3>)
      a.put({boundary(5..5), 6, 9})         ==> a.put({4 5 6 9})
      for s in Size, t in Boolean : pack(s, t) ==> (for s, t : pack<2:s=small large><3:t=false true>)
      for p in Box, r in bool : p.take() -> r ==> (for p, r : take<0:p=a b><2:r=false true>)
      for a in {b} : a.take                 ==> (for a : take<0:a=b>)
      for put in {7} : put(put)             ==> (for put : put<2:put=7>)
      for x in {50, 100} : coin.x           ==> (for x : coin<1:x=50 100>)
      for x in 0..1, y in {3} : send.Data.x.y ==> (for x, y : send<1:x=Data.0 Data.1><2:y=3>)
      for n in 0..3 : tea^n ; tea^{1..n}    ==> (for n : (tea^n..n ; tea^1..n))
      tea ; for x in {1} : tea | coin.50    ==> (tea ; (for x : (tea | coin.50)))
      (for x in {1} : tea) | coin.50        ==> ((for x : tea) | coin.50)
      tea | for x in {1} : tea where x > 0  ==> (tea | (for x : (tea where [x > 0])))
      tea | tea ; tea where length > 1      ==> ((tea | (tea ; tea)) where [length > 1])
      for x in {1} : for x in {2} : put(x)  ==> (for x : (for x : put<2:x=2>))
      for x in 1..3, class in {2} where x<class and (x > 1 and x != 2) : tea ==> (for x, class [x<class, x > 1, x != 2] : tea)
      """)
  void aBindingReadsAs(String schema, String meaning) {
    assertThat(body(BOX + "schema s = " + schema)).isEqualTo(meaning);
  }

  @Test
  void eachOverloadServesItsOwnInstancesAndConvertsItsArguments() {
    String text =
        """
        class Base { put(n: Integer) }
        class Fine extends Base { put(n: Integer) }
        class Other { put(n: Decimal) put(n: String) }
        instances a : Base
        instances b : Fine
        instances c : Other
        schema s = for p in {a, b, c}, x in 1..2 : p.put(x)
        """;
    assertThat(body(text))
        .isEqualTo(
            "(for p, x : put<0:p=a - -><2:x=1 2> + put<0:p=- b -><2:x=1 2> + put<0:p=- - c><2:x=1.0 2.0>)");
  }

  @Test
  void theNewKeywordsStillNameOperations() {
    for (String word :
        "for in where select count sum length distinct and or not implies boundary require feasible by seed limit shard orders wise"
            .split(" ", -1)) {
      String text =
          "class C { W(W: Integer) }\ninstances c : C\nvalues W.W = 1\nschema s = W ;\nW(1) ; c.W(1..1) ; W where count(W) > sum(W.W)\nselect 1";
      assertThat(body(text.replace("W", word)))
          .isEqualTo(
              "((c.W(1) ; c.W(1) ; c.W(1) ; c.W(1)) where [count(W) > sum(W.W)])"
                  .replace("W", word));
    }
  }

  @Test
  void bindersNestNoDeeperThanBrackets() {
    assertThatThrownBy(() -> body("schema s = " + "for x in {1} : ".repeat(20_000) + "tea"))
        .isInstanceOf(LimitException.class);
  }
}

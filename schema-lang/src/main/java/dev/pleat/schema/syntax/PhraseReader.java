package dev.pleat.schema.syntax;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Place;
import dev.pleat.diagnostic.SourceText;
import dev.pleat.schema.syntax.CampaignParser.AnswerContext;
import dev.pleat.schema.syntax.CampaignParser.AtomContext;
import dev.pleat.schema.syntax.CampaignParser.DottedContext;
import dev.pleat.schema.syntax.CampaignParser.ExpressionContext;
import dev.pleat.schema.syntax.CampaignParser.InterleavingContext;
import dev.pleat.schema.syntax.CampaignParser.LoopContext;
import dev.pleat.schema.syntax.CampaignParser.NameContext;
import dev.pleat.schema.syntax.CampaignParser.PathContext;
import dev.pleat.schema.syntax.CampaignParser.ReferenceContext;
import dev.pleat.schema.syntax.CampaignParser.ReferencesContext;
import dev.pleat.schema.syntax.CampaignParser.RepetitionContext;
import dev.pleat.schema.syntax.CampaignParser.SequenceContext;
import dev.pleat.schema.syntax.CampaignParser.TermContext;
import dev.pleat.schema.syntax.CampaignParser.TermsContext;
import dev.pleat.schema.syntax.Phrase.Operator;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Turns the parse trees of expressions, terms and names into syntax records. */
final class PhraseReader {
  private final SourceText source;

  PhraseReader(SourceText source) {
    this.source = source;
  }

  /** As a stream's map, but with two stack frames a level of nesting where that has ten. */
  static <A, B> List<B> map(List<A> items, Function<A, B> function) {
    List<B> results = new ArrayList<>(items.size());
    for (A item : items) {
      results.add(function.apply(item));
    }
    return results;
  }

  Place place(ParserRuleContext tree) {
    return Tokens.place(source, tree.start, tree.stop);
  }

  Name name(NameContext tree) {
    Place place = place(tree);
    String text = tree.start.getText();
    if (text.equals("``")) {
      throw new InvalidInputException(place, "there is nothing between these backticks");
    }
    return new Name(place, tree.QUOTED_NAME() == null ? text : Escapes.decode(text, place, false));
  }

  Phrase expression(ExpressionContext tree) {
    return chain(tree, Operator.CHOICE, map(tree.interleaving(), this::interleaving));
  }

  private Phrase interleaving(InterleavingContext tree) {
    return chain(tree, Operator.INTERLEAVING, map(tree.sequence(), this::sequence));
  }

  private Phrase sequence(SequenceContext tree) {
    return chain(tree, Operator.SEQUENCE, map(tree.repetition(), this::repetition));
  }

  private Phrase chain(ParserRuleContext tree, Operator operator, List<Phrase> parts) {
    return parts.size() == 1 ? parts.get(0) : new Phrase.Chain(place(tree), operator, parts);
  }

  private Phrase repetition(RepetitionContext tree) {
    ReferenceContext reference = tree.primary().reference();
    Phrase phrase =
        reference == null ? expression(tree.primary().expression()) : reference(reference);
    for (LoopContext loop : tree.loop()) {
      BigInteger min = BigInteger.ZERO;
      BigInteger max = BigInteger.ONE;
      if (loop.bounds() != null) {
        List<TerminalNode> bounds = loop.bounds().INTEGER();
        min = new BigInteger(digits(bounds.get(0), place(loop)));
        max = new BigInteger(digits(bounds.get(bounds.size() - 1), place(loop)));
      }
      phrase =
          new Phrase.Loop(
              Tokens.place(source, tree.start, loop.stop), phrase, place(loop), min, max);
    }
    return phrase;
  }

  List<Phrase.Reference> references(@Nullable ReferencesContext tree) {
    return tree == null ? List.of() : map(tree.reference(), this::reference);
  }

  private Phrase.Reference reference(ReferenceContext tree) {
    return new Phrase.Reference(
        place(tree),
        path(tree.path()),
        tree.arguments() == null ? Optional.empty() : Optional.of(terms(tree.arguments().terms())),
        tree.answer() == null ? Optional.empty() : Optional.of(answer(tree.answer())));
  }

  private Phrase.Demand answer(AnswerContext tree) {
    return tree.term() != null
        ? new Phrase.Returns(place(tree), term(tree.term()))
        : new Phrase.Throws(
            place(tree), String.join(".", map(tree.name(), each -> name(each).text())));
  }

  List<Term> path(PathContext tree) {
    List<Term> parts = new ArrayList<>();
    parts.add(
        tree.name() == null
            ? new Term.Wildcard(Tokens.place(source, tree.start, tree.start))
            : word(tree.name()));
    parts.addAll(map(tree.atom(), this::atom));
    return parts;
  }

  private List<Term> terms(@Nullable TermsContext tree) {
    return tree == null ? List.of() : map(tree.term(), this::term);
  }

  Term term(TermContext tree) {
    List<Term> ends = map(tree.dotted(), this::dotted);
    return ends.size() == 1 ? ends.get(0) : new Term.Range(place(tree), ends.get(0), ends.get(1));
  }

  private Term dotted(DottedContext tree) {
    List<Term> parts = map(tree.atom(), this::atom);
    return parts.size() == 1 ? parts.get(0) : new Term.Dotted(place(tree), parts);
  }

  private Term atom(AtomContext tree) {
    if (tree.name() != null) {
      return word(tree.name());
    }
    Place place = place(tree);
    if (tree.number() != null) {
      return new Term.Numeral(place, digits(tree, place));
    }
    if (tree.open != null) {
      return new Term.Bracketed(place, tree.open.getText().charAt(0), terms(tree.terms()));
    }
    return switch (tree.start.getType()) {
      case CampaignLexer.STRING -> new Term.Quoted(place, tree.start.getText());
      case CampaignLexer.CHARACTER -> new Term.Char(place, tree.start.getText());
      default -> new Term.Wildcard(place);
    };
  }

  private Term word(NameContext tree) {
    return new Term.Word(name(tree), tree.QUOTED_NAME() != null);
  }

  private static String digits(ParseTree number, Place place) {
    String digits = number.getText();
    Limits.DIGITS.check(digits.length(), place);
    return digits;
  }
}

package dev.pleat.uml.machine;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.uml.diagram.Vertex;
import dev.pleat.uml.diagram.Vertex.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A vertex in its place in the tree of states. The root stands for the machine. */
final class Node implements Comparable<Node> {
  /** A region of a node. */
  static final class Area {
    final Node owner;
    final List<Node> nodes = new ArrayList<>();

    Area(Node owner) {
      this.owner = owner;
    }

    Optional<Node> find(Kind kind) {
      return nodes.stream().filter(node -> node.is(kind)).findFirst();
    }

    /** The vertex of this region that is, or holds, the given one. */
    Optional<Node> towards(Node node) {
      for (Node at = node; at != null; at = at.parent) {
        if (at.area == this) {
          return Optional.of(at);
        }
      }
      return Optional.empty();
    }

    boolean holds(Node node) {
      return towards(node).isPresent();
    }
  }

  final int number;
  final Vertex vertex;
  final @Nullable Node parent;

  /** Null for the root and for entry and exit points. */
  final @Nullable Area area;

  final List<Area> areas = new ArrayList<>();
  final List<Edge> outgoing = new ArrayList<>();
  final List<Edge> incoming = new ArrayList<>();
  final List<Step> steps = new ArrayList<>();

  /** Tells it from the other vertices, as far as the names of the states around it can. */
  String name;

  Node(int number, Vertex vertex, @Nullable Node parent, @Nullable Area area) {
    this.number = number;
    this.vertex = vertex;
    this.parent = parent;
    this.area = area;
    name =
        switch (vertex.kind()) {
          case INITIAL, FINAL -> "[*]";
          case SHALLOW_HISTORY -> "[H]";
          case DEEP_HISTORY -> "[H*]";
          default -> vertex.name().isBlank() ? "(" + kind() + ")" : vertex.name().strip();
        };
  }

  boolean is(Kind kind) {
    return vertex.kind() == kind;
  }

  boolean isState() {
    return is(Kind.STATE) || is(Kind.FINAL);
  }

  Node owner() {
    return Objects.requireNonNull(parent);
  }

  /** Whether the other is strictly inside this one. */
  boolean holds(Node other) {
    return areas.stream().anyMatch(each -> each.holds(other));
  }

  /** Its own regions in which some of the nodes lie. */
  List<Area> areasOf(List<Node> nodes) {
    return areas.stream().filter(each -> nodes.stream().anyMatch(each::holds)).toList();
  }

  /** The name that a system would give it as its current state. */
  String plainName() {
    return vertex.name().isBlank() || vertex.name().contains("[*]") ? kind() : vertex.name();
  }

  InvalidInputException refusal(String cause, String hint) {
    return new InvalidInputException(vertex.place(), kind() + " '" + name + "' " + cause, hint);
  }

  private String kind() {
    return vertex.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  @Override
  public int compareTo(Node other) {
    return Integer.compare(number, other.number);
  }
}

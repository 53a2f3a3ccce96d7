package dev.pleat.javaspec;

import dev.pleat.behaviour.Structure;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Place;
import dev.pleat.model.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * The transitions of a specification's classes: the start of each method, and each way on from a
 * condition or a switch. It puts a {@link Probe} on each. Preconditions have none.
 */
final class Branches {
  /** A condition, by the index of the first of its two transitions. */
  record Condition(int transition, int method, boolean orders, String goesOn, String jumps) {}

  /** The label of a method's first transition. */
  static final String STARTS = "starts";

  private static final String PROBE = Type.getInternalName(Probe.class);
  private static final String REQUIREMENTS = Type.getInternalName(Requirements.class);

  private final List<Structure.Transition> transitions = new ArrayList<>();
  private final List<Condition> conditions = new ArrayList<>();
  private final Set<Value> constants = new LinkedHashSet<>();

  List<Structure.Transition> transitions() {
    return transitions;
  }

  List<Condition> conditions() {
    return conditions;
  }

  List<Value> constants() {
    return List.copyOf(constants);
  }

  byte[] probed(ClassNode type) {
    for (MethodNode method : type.methods) {
      if (method.instructions.size() > 0) {
        new InMethod(type, method).probe();
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }

  private final class InMethod {
    private final MethodNode method;
    private final String file;
    private final String name;
    private final boolean isOperation;
    private final int start = transitions.size();

    InMethod(ClassNode type, MethodNode method) {
      this.method = method;
      String owner = type.name.replaceFirst(".*/", "");
      file = type.sourceFile == null ? owner + ".class" : type.sourceFile;
      name = owner + "." + method.name;
      boolean isMadeUp =
          (method.access & Opcodes.ACC_SYNTHETIC) != 0 && !method.name.startsWith("lambda$");
      boolean isRecordsOwn =
          "java/lang/Record".equals(type.superName)
              && method.name.matches("equals|hashCode|toString");
      isOperation =
          !isMadeUp
              && !isRecordsOwn
              && !method.name.matches("<(cl)?init>|(lambda\\$)?can\\p{Lu}.*");
    }

    void probe() {
      InsnList code = method.instructions;
      AbstractInsnNode[] original = code.toArray();
      if (isOperation) {
        code.insert(firing(add(lineFrom(code.getFirst()), STARTS)));
      }
      Set<LabelNode> passed = new HashSet<>();
      Set<LabelNode> cases = new HashSet<>();
      int line = 0;
      for (AbstractInsnNode instruction : original) {
        constantOf(instruction).ifPresent(constants::add);
        if (instruction instanceof LineNumberNode number) {
          line = number.line;
        } else if (instruction instanceof MethodInsnNode call && call.owner.equals(REQUIREMENTS)) {
          code.insertBefore(call, firing(requirement(call, line)));
        } else if (instruction instanceof LabelNode label) {
          passed.add(label);
        } else if (instruction instanceof JumpInsnNode jump) {
          if (isOperation && jump.getOpcode() != Opcodes.GOTO && jump.getOpcode() != Opcodes.JSR) {
            condition(jump, line);
          } else if (passed.contains(jump.label)) {
            code.insertBefore(jump, firing(-1));
          }
        } else if (isOperation) {
          for (LabelNode target : targets(instruction)) {
            if (cases.add(target)) {
              enter(target, line);
            }
          }
        }
      }
    }

    private int requirement(MethodInsnNode call, int line) {
      Place place = new Place(file, line, 1, 0, "");
      if (!(call.getPrevious() instanceof LdcInsnNode constant
          && constant.cst instanceof String id)) {
        throw new InvalidInputException(
            place, "a requirement's id has to be a constant", "write: requirement(\"R1\")");
      }
      transitions.add(new Structure.Transition(place, name, name, "serves " + id, List.of(id)));
      return transitions.size() - 1;
    }

    private static List<LabelNode> targets(AbstractInsnNode instruction) {
      return instruction instanceof TableSwitchInsnNode table
          ? table.labels
          : instruction instanceof LookupSwitchInsnNode lookup ? lookup.labels : List.of();
    }

    /** A frame names a {@code new} by its label, so the probe cannot go between those two. */
    private void enter(LabelNode target, int line) {
      AbstractInsnNode first = firstReal(target);
      InsnList probe = firing(add(line, "case at line " + lineFrom(target)));
      if (first.getOpcode() == Opcodes.NEW) {
        method.instructions.insert(first, probe);
      } else {
        method.instructions.insertBefore(first, probe);
      }
    }

    /**
     * Lets the probe decide a jump, so that it can note the way taken or mutate it. "Jump if {@code
     * x < 0}" becomes "jump if {@code Probe.compare(x, 0, IF_ICMPLT, transition)}".
     */
    private void condition(JumpInsnNode jump, int line) {
      int opcode = jump.getOpcode();
      boolean isNullTest = opcode == Opcodes.IFNULL || opcode == Opcodes.IFNONNULL;
      boolean ofObjects = isNullTest || opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE;
      int comparison = asComparisonOfInts(opcode);
      String goesOn = way("goes on", jump.getNext(), line);
      String jumps = way("skips", jump.label, line);
      String which =
          "condition "
              + (1 + conditions.stream().filter(each -> each.method() == start).count())
              + " ";
      int first = add(line, which + goesOn);
      add(line, which + jumps);
      conditions.add(new Condition(first, start, comparison > Opcodes.IF_ICMPNE, goesOn, jumps));
      InsnList test = new InsnList();
      if (isNullTest || opcode <= Opcodes.IFLE) {
        test.add(new InsnNode(isNullTest ? Opcodes.ACONST_NULL : Opcodes.ICONST_0));
      }
      test.add(new LdcInsnNode(comparison));
      test.add(new LdcInsnNode(first));
      test.add(
          new MethodInsnNode(
              Opcodes.INVOKESTATIC,
              PROBE,
              "compare",
              ofObjects ? "(Ljava/lang/Object;Ljava/lang/Object;II)Z" : "(IIII)Z"));
      method.instructions.insertBefore(jump, test);
      jump.setOpcode(Opcodes.IFNE);
    }

    /** The jump on two ints that stands for this one. {@link Probe} turns references into ints. */
    private static int asComparisonOfInts(int opcode) {
      return switch (opcode) {
        case Opcodes.IFNULL, Opcodes.IF_ACMPEQ -> Opcodes.IF_ICMPEQ;
        case Opcodes.IFNONNULL, Opcodes.IF_ACMPNE -> Opcodes.IF_ICMPNE;
        default -> opcode <= Opcodes.IFLE ? opcode - Opcodes.IFEQ + Opcodes.IF_ICMPEQ : opcode;
      };
    }

    private static String way(String verb, AbstractInsnNode target, int line) {
      int next = lineFrom(target);
      return next == line ? verb : verb + " to line " + next;
    }

    private int add(int line, String label) {
      transitions.add(
          new Structure.Transition(new Place(file, line, 1, 0, ""), name, name, label, List.of()));
      return transitions.size() - 1;
    }
  }

  private static Optional<Value> constantOf(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
      return Optional.of(Value.Int.of(opcode - Opcodes.ICONST_0));
    }
    if (instruction instanceof IntInsnNode push && opcode != Opcodes.NEWARRAY) {
      return Optional.of(Value.Int.of(push.operand));
    }
    Object constant = instruction instanceof LdcInsnNode load ? load.cst : null;
    if (constant instanceof Integer || constant instanceof Long) {
      return Optional.of(Value.Int.of(((Number) constant).longValue()));
    }
    return constant instanceof String text ? Optional.of(new Value.Text(text)) : Optional.empty();
  }

  private static AbstractInsnNode firstReal(AbstractInsnNode from) {
    AbstractInsnNode at = from;
    while (at.getOpcode() < 0) {
      at = at.getNext();
    }
    return at;
  }

  /** The line of the first instruction from here on; 0 if the class has no line numbers. */
  private static int lineFrom(AbstractInsnNode from) {
    for (AbstractInsnNode at = firstReal(from); at != null; at = at.getPrevious()) {
      if (at instanceof LineNumberNode number) {
        return number.line;
      }
    }
    return 0;
  }

  private static InsnList firing(int transition) {
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(transition));
    code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, PROBE, "fire", "(I)V"));
    return code;
  }
}

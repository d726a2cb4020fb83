package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.plan.adapter.Binding;
import dev.bellows.agent.internal.plan.adapter.Bindings;
import dev.bellows.agent.internal.plan.adapter.ConditionReader;
import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.privacy.RowData;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.KernelInfo;
import dev.bellows.agent.internal.settings.Options;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.agent.internal.settings.Settings;
import dev.bellows.kernels.internal.spec.ConditionsSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.BinaryExpression;
import org.apache.spark.sql.catalyst.expressions.CaseWhen;
import org.apache.spark.sql.catalyst.expressions.Contains;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.jspecify.annotations.Nullable;

/**
 * Plans expressions that run together: those of one generated class, of one interpreted expression,
 * or of a plan that EXPLAIN shows. It reads the settings once, and belongs to one thread.
 */
public final class Stage {
  private final AgentRuntime runtime;
  private final Supplier<Settings> currentSettings;
  private final Supplier<Author> currentAuthor;
  private final Map<String, Options> optionsByFunction = new HashMap<>();
  private @Nullable Settings settings;
  private @Nullable Author author;

  Stage(AgentRuntime runtime, Supplier<Settings> currentSettings, Supplier<Author> currentAuthor) {
    this.runtime = runtime;
    this.currentSettings = currentSettings;
    this.currentAuthor = currentAuthor;
  }

  /**
   * Gathers the flags of expressions that are evaluated together for each row.
   *
   * @param columns names a column so that it is known again, and gives null for anything else
   */
  public Flags flagsIn(
      List<Expression> expressions, Function<Expression, @Nullable Object> columns) {
    return new Flags(this, expressions, columns);
  }

  /** A filter's conjuncts, with each list among them as one. */
  public List<Expression> joinConjuncts(List<Expression> conjuncts) {
    return new ListPlanner(conditionReader(node -> false), node -> false, this::listGroup)
        .joinRuns(conjuncts, And::new);
  }

  public @Nullable Plan planAt(Expression root) {
    return planAt(root, node -> false);
  }

  /**
   * What to do in this expression's place, or null if it is none of the agent's business.
   *
   * @param opaque whether Spark has an expression's value at hand, as it has that of a common
   *     subexpression. Generated code may not reach into one: its inputs can be out of scope.
   */
  public @Nullable Plan planAt(Expression root, Predicate<Expression> opaque) {
    Binding binding = Bindings.of(root);
    // Each task asks about each condition in a list's copy, so those are turned away unread.
    if (binding == null
        || (root instanceof BinaryExpression test && StockCopy.isStandIn(test.left()))) {
      return null;
    } else if (ListPlanner.plans(root)) {
      Plan plan =
          isOff(binding)
              ? null
              : new ListPlanner(conditionReader(opaque), opaque, this::listGroup).plan(root);
      return plan instanceof Plan.Switch list && !list.index().isGuarded() ? null : plan;
    }
    Expression inner = binding.adapter().inner(root);
    if (inner == null) {
      return groupAt(root, binding);
    } else if (opaque.test(inner)) {
      KernelSpec<?> spec = binding.adapter().readAboveInner(root);
      return spec == null ? null : groupOf(root, List.of(inner), spec, binding);
    }
    // If the inner expression can be a group, it has the verdict.
    boolean replaces =
        !isOff(binding) && !(planAt(inner, opaque) instanceof Group group && !group.isGuarded());
    return replaces ? groupAt(root, binding) : null;
  }

  /** Throws if a plan that is about to be carried out would not answer as its expression does. */
  public void check(Expression root, Plan plan) {
    if (!(plan instanceof Group)
        && !RewriteCheck.passes(root, plan, settings().isSet(Setting.SHADOW, ""))) {
      throw new IllegalStateException(
          "the rebuilt " + root.nodeName() + " differs from the original");
    }
  }

  /** See {@link AgentRuntime#engineOf}. */
  public @Nullable String engineOf(KernelSpec<?> spec, Redaction redaction, boolean builds) {
    return runtime.engineOf(spec, redaction, optionsFor(spec.function().name()), builds);
  }

  ConditionReader conditionReader(Predicate<Expression> opaque) {
    return new ConditionReader(
        call ->
            obstacleFor(ConditionsSpec.functionOf(call).name()) == null
                && runtime.admitsInList(call),
        opaque);
  }

  /**
   * @param stock Spark's own expression for the spec's result
   */
  Group listGroup(Expression stock, Expression subject, ConditionsSpec spec) {
    Binding binding =
        Bindings.ofClassName((spec.stopsAtFirst() ? CaseWhen.class : Contains.class).getName())
            .get(0);
    Author its = authorOf(stock);
    Decision decision = isOff(binding) ? new Decision.Faulty() : decide(spec, its);
    return new Group(stock, List.of(subject), spec, binding, settings(), its, decision);
  }

  private @Nullable Group groupAt(Expression root, Binding binding) {
    KernelSpec<?> spec = binding.adapter().read(root);
    return spec == null
        ? null
        : groupOf(root, binding.adapter().operands(root, spec), spec, binding);
  }

  private @Nullable Group groupOf(
      Expression root, List<Expression> operands, KernelSpec<?> spec, Binding binding) {
    // A constant is evaluated once, so no kernel would pay.
    if (operands.stream().anyMatch(StockCopy::isStandIn)
        || operands.stream().allMatch(Expression::foldable)) {
      return null;
    }
    Author its = authorOf(root);
    return new Group(root, operands, spec, binding, settings(), its, decide(spec, its));
  }

  Decision decide(KernelSpec<?> spec, Author its) {
    Decision obstacle = obstacleFor(spec.function().name());
    if (obstacle != null) {
      return obstacle;
    }
    Options options = optionsFor(spec.function().name());
    KernelInfo kernel = runtime.judge(spec, its.redaction());
    return kernel.isAdmitted(options)
        ? new Decision.Guarded(kernel, options.shadow())
        : new Decision.Refused(kernel.level());
  }

  /** What keeps all calls of a function from their kernels, if anything does. */
  private @Nullable Decision obstacleFor(String function) {
    String setting = optionsFor(function).disabledBy();
    if (setting != null) {
      return new Decision.Disabled(setting);
    }
    return runtime.faults().isOff(function) ? new Decision.Faulty() : null;
  }

  private boolean isOff(Binding binding) {
    return runtime.faults().isOff(binding.feature());
  }

  private Options optionsFor(String function) {
    return optionsByFunction.computeIfAbsent(function, settings()::optionsFor);
  }

  private Author authorOf(Expression root) {
    return RowData.isIn(root) ? author().hidingConstants() : author();
  }

  Author author() {
    if (author == null) {
      author = currentAuthor.get();
    }
    return author;
  }

  private Settings settings() {
    if (settings == null) {
      settings = currentSettings.get();
    }
    return settings;
  }
}

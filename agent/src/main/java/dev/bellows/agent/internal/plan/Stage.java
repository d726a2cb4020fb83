package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.plan.adapter.Binding;
import dev.bellows.agent.internal.plan.adapter.Bindings;
import dev.bellows.agent.internal.plan.adapter.CallAdapter;
import dev.bellows.agent.internal.plan.adapter.ConditionReader;
import dev.bellows.agent.internal.plan.adapter.LambdaAdapter;
import dev.bellows.agent.internal.plan.adapter.Reading;
import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.privacy.RowData;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Decision;
import dev.bellows.agent.internal.runtime.Request;
import dev.bellows.agent.internal.runtime.counts.ShownCall;
import dev.bellows.agent.internal.settings.Options;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.agent.internal.settings.Settings;
import dev.bellows.kernels.internal.spec.ConditionsSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.spark.TaskContext;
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
  /**
   * A guard takes a millisecond or two to compile. Where each column of a wide table is lowered,
   * most are short, and their guards would not earn that back.
   */
  private static final int MOST_GUARDS_THAT_SAVE_LITTLE = 16;

  private static final Decision TOO_MANY =
      new Decision.Off(
          "Its stage has over " + MOST_GUARDS_THAT_SAVE_LITTLE + " calls of lower and upper.");

  private final AgentRuntime runtime;
  private final Supplier<Settings> currentSettings;
  private final Supplier<Author> currentAuthor;
  private final Map<String, Options> optionsByFunction = new HashMap<>();
  private @Nullable Settings settings;
  private @Nullable Author author;
  private int guardsThatSaveLittle;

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

  /**
   * The plan to carry out in this expression's place, or null if Spark's own code stays. If that is
   * by a decision, {@code bellows()} learns of it.
   */
  public @Nullable Plan guardedPlanAt(Expression root, Predicate<Expression> opaque) {
    Plan plan = planAt(root, opaque);
    if (plan instanceof Group group && !group.isGuarded() && !group.decision().isIdle()) {
      note(group.spec(), group.text(), group.author(), group.decision());
    } else if (plan instanceof Group group
        && group.isGuarded()
        && group.spec().savesLittleOnShortRows()
        && ++guardsThatSaveLittle > MOST_GUARDS_THAT_SAVE_LITTLE) {
      note(group.spec(), group.text(), group.author(), TOO_MANY);
      return null;
    }
    return plan != null && plan.isGuarded() ? plan : null;
  }

  /** What the guard of a group is to ask for. See {@link Request#lends}. */
  public Request requestFor(Group group, boolean lends) {
    String text = group.text();
    note(group.spec(), text, group.author(), group.decision());
    return new Request(
        group.spec(),
        text,
        group.subjectKey(),
        group.binding().name(),
        settings(),
        group.author(),
        HiddenCalls.sharersOf(group.root()),
        lends);
  }

  /** The same for a reader, or null if that gets no guard. */
  public @Nullable Request requestFor(Reading read) {
    String text = read.text(author().redaction());
    Decision decision = decide(read.spec(), read.binding(), author());
    note(read.spec(), text, author(), decision);
    return decision instanceof Decision.Guarded
        ? new Request(
            read.spec(), text, text, read.binding().name(), settings(), author(), 1, false)
        : null;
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
      return unlessUnguarded(plan);
    } else if (binding.adapter() instanceof LambdaAdapter) {
      return isOff(binding)
          ? null
          : unlessUnguarded(
              LambdaPlanner.plan(
                  root,
                  conditionReader(opaque),
                  (stock, subject, spec) -> listGroup(stock, subject, spec, binding)));
    }
    if (!(binding.adapter() instanceof CallAdapter adapter)) {
      return null;
    }
    Expression inner = adapter.inner(root);
    if (inner == null) {
      return groupAt(root, adapter, binding);
    } else if (opaque.test(inner)) {
      Spec spec = adapter.readAboveInner(root);
      return spec == null ? null : groupOf(root, List.of(inner), spec, binding);
    }
    // If the inner expression can be a group, it has the verdict.
    boolean replaces =
        !isOff(binding) && !(planAt(inner, opaque) instanceof Group group && !group.isGuarded());
    return replaces ? groupAt(root, adapter, binding) : null;
  }

  private static @Nullable Plan unlessUnguarded(@Nullable Plan plan) {
    return plan instanceof Plan.Switch list && !list.index().isGuarded() ? null : plan;
  }

  /** Throws if a plan that is about to be carried out would not answer as its expression does. */
  public void check(Expression root, Plan plan) {
    if (ListPlanner.plans(root)
        && !RewriteCheck.passes(root, plan, settings().isSet(Setting.SHADOW, ""))) {
      throw new IllegalStateException(
          "the rebuilt " + root.nodeName() + " differs from the original");
    }
  }

  ConditionReader conditionReader(Predicate<Expression> opaque) {
    return new ConditionReader(call -> runtime.admitsInList(call, this::optionsFor), opaque);
  }

  /**
   * @param stock Spark's own expression for the spec's result
   */
  Group listGroup(Expression stock, Expression subject, ConditionsSpec spec) {
    Binding binding =
        Bindings.ofClassName((spec.stopsAtFirst() ? CaseWhen.class : Contains.class).getName())
            .get(0);
    return listGroup(stock, subject, spec, binding);
  }

  private Group listGroup(
      Expression stock, Expression subject, ConditionsSpec spec, Binding binding) {
    Author its = authorOf(stock);
    return new Group(stock, List.of(subject), spec, binding, its, decide(spec, binding, its));
  }

  private @Nullable Group groupAt(Expression root, CallAdapter adapter, Binding binding) {
    Spec spec = adapter.read(root);
    return spec == null ? null : groupOf(root, adapter.operands(root, spec), spec, binding);
  }

  private @Nullable Group groupOf(
      Expression root, List<Expression> operands, Spec spec, Binding binding) {
    // A constant is evaluated once, so no kernel would pay.
    if (operands.stream().anyMatch(StockCopy::isStandIn)
        || operands.stream().allMatch(Expression::foldable)) {
      return null;
    }
    Author its = authorOf(root);
    return new Group(root, operands, spec, binding, its, decide(spec, binding, its));
  }

  public Decision decide(Spec spec, Binding binding, Author its) {
    Decision decision = runtime.decide(spec, this::optionsFor, its.redaction());
    return decision instanceof Decision.Guarded && isOff(binding)
        ? Decision.Off.byFault()
        : decision;
  }

  /** A task's own guard gets its line from its rows. One of the driver's may never meet any. */
  private void note(Spec spec, String text, Author its, Decision decision) {
    if (decision instanceof Decision.Guarded ? TaskContext.get() == null : !decision.isIdle()) {
      runtime.ledger().note(ShownCall.of(spec, text, its), decision.route(), decision.reason());
    }
  }

  private boolean isOff(Binding binding) {
    return runtime.faults().isOff(binding.feature());
  }

  public Options optionsFor(String function) {
    return optionsByFunction.computeIfAbsent(function, settings()::optionsFor);
  }

  private Author authorOf(Expression root) {
    return RowData.isIn(root) ? author().hidingConstants() : author();
  }

  public Author author() {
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

package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.log.Warnings;
import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.settings.Proofreader;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.agent.internal.settings.Settings;
import dev.bellows.agent.internal.spark.Session;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Starts the planning of stages, and warns of the settings that they will ignore. */
public final class Planner {
  private final AgentRuntime runtime;
  private volatile @Nullable Settings proofread;

  public Planner(AgentRuntime runtime) {
    this.runtime = runtime;
  }

  /** A stage under the settings of the query that this thread works for. */
  public Stage newStage() {
    return newStage(Author::current);
  }

  /** The same for the query of a session that may not be this thread's. */
  public Stage newStage(Supplier<Author> author) {
    return new Stage(runtime, this::currentSettings, author);
  }

  private Settings currentSettings() {
    Settings settings =
        new Settings(Session.settings(Setting.SPARK_PREFIX), Settings.systemProperties());
    if (!settings.equals(proofread)) {
      proofread = settings;
      Warnings warnings = runtime.environment().warnings();
      Proofreader proofreader = new Proofreader();
      proofreader.faults(Setting.SPARK_PREFIX, settings.session()).forEach(warnings::warnOnce);
      proofreader.faults(Setting.PROPERTY_PREFIX, settings.driver()).forEach(warnings::warnOnce);
    }
    return settings;
  }
}

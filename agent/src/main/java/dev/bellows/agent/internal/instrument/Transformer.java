package dev.bellows.agent.internal.instrument;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.runtime.fault.Faults;
import dev.bellows.agent.internal.spark.Daemons;
import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sees every class that the JVM loads, and hands the few with a patch to the {@link Weaver}. */
final class Transformer implements ClassFileTransformer {
  /** Spark loads it a second or more before any class with a patch. */
  private static final String EARLY_CLASS = "org/apache/spark/SparkConf";

  private final Map<String, List<Patch>> patches;
  private final Faults faults;
  private final ClassLoader agentLoader = ClassLoader.getSystemClassLoader();

  Transformer(Map<String, List<Patch>> patches, Faults faults) {
    this.patches = patches;
    this.faults = faults;
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] original) {
    // A second copy of Spark, in a loader of its own, is not the one that the agent links against.
    if (loader != agentLoader || name == null) {
      return null;
    }
    if (name.equals(EARLY_CLASS)) {
      warmUpInBackground();
    }
    List<Patch> ofClass = patches.get(name);
    if (ofClass == null || faults.isAgentOff()) {
      return null;
    }
    try {
      return Weaver.weave(ofClass, original);
    } catch (Throwable fault) {
      doWithout(name, fault.toString());
      return null;
    }
  }

  void warmUpInBackground() {
    Daemons.newThread("bellows-warm-up", this::warmUp).start();
  }

  private void warmUp() {
    try {
      Weaver.warmUp();
      // A class that this Spark has renamed would never come by.
      for (String name : patches.keySet()) {
        if (agentLoader.getResource(name + ".class") == null) {
          doWithout(name, "this Spark has no such class");
        }
      }
    } catch (IOException | RuntimeException | LinkageError fault) {
      faults.turnOffAgent("ByteBuddy did not start: " + fault);
    }
  }

  /** Each class stands alone, so it does without its patches and all others go on. */
  private void doWithout(String name, String why) {
    String className = name.replace('/', '.');
    String cause = "it could not instrument " + className + ": " + why;
    for (Patch patch : requireNonNull(patches.get(name))) {
      if (patch.feature() == null) {
        faults.turnOffAgent(cause);
      } else {
        faults.turnOff(patch.feature(), cause);
      }
    }
  }
}

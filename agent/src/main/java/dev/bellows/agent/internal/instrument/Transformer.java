package dev.bellows.agent.internal.instrument;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.runtime.fault.Faults;
import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sees every class that the JVM loads, and hands the few with a patch to the {@link Weaver}. */
final class Transformer implements ClassFileTransformer {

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

  /** A class that this Spark has renamed would never come by. */
  void doWithoutMissingClasses() {
    for (String name : patches.keySet()) {
      if (agentLoader.getResource(name + ".class") == null) {
        doWithout(name, "this Spark has no such class");
      }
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

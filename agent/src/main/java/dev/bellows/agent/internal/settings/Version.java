package dev.bellows.agent.internal.settings;

import java.util.Objects;

/** The version in the jar's manifest. */
public final class Version {
  public static final String CURRENT =
      Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "dev");

  private Version() {}
}

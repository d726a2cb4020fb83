package dev.bellows.kernels.internal.url;

import java.util.Arrays;
import java.util.Optional;

/** The parts of {@code https://user@example.org:80/a?b=c#d}, by Spark's names. */
enum UrlPart {
  /** {@code https} */
  PROTOCOL,
  /** {@code user@example.org:80} */
  AUTHORITY,
  /** {@code user} */
  USERINFO,
  /** {@code example.org} */
  HOST,
  /** {@code /a?b=c} */
  FILE,
  /** {@code /a} */
  PATH,
  /** {@code b=c} */
  QUERY,
  /** {@code d} */
  REF;

  /** Spark knows the names in upper case only. */
  static Optional<UrlPart> named(String name) {
    return Arrays.stream(values()).filter(part -> part.name().equals(name)).findFirst();
  }
}

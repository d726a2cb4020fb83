/**
 * The JSON scanner, and what all its users need: finding keys, decoding strings and printing
 * values.
 *
 * <p>The scanner checks one token at a time. It builds no index of the structure first, as simdjson
 * does: on JDK 17 the Vector API has no quick way from a mask to its bits, and most documents are
 * too short to repay a second pass. The speed comes from a column's documents being alike, which
 * {@code ContainerWalker} and {@code KeyFinder} expect. What they expect only saves time, and other
 * bytes are checked in full.
 *
 * <p>What only some of Spark's parsers accept is declined: single quotes, a raw control character
 * in a string, {@code NaN} and a byte order mark. So is invalid UTF-8, which Spark repairs or takes
 * for a corrupt record.
 */
@NullMarked
package dev.bellows.kernels.internal.json;

import org.jspecify.annotations.NullMarked;

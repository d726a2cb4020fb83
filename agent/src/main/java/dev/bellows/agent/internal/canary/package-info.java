/**
 * Tries each feature on this very Spark, once in a JVM, before a query relies on it.
 *
 * <p>Spark's classes differ between releases and vendors. A function has a canary for its generated
 * guards and one for its interpreted ones. A reader's examples are real readers, or their
 * formatters. On learning of a rule that differs between releases, add a row to {@code
 * ExampleRows}.
 */
@NullMarked
package dev.bellows.agent.internal.canary;

import org.jspecify.annotations.NullMarked;

/** Tries each feature on this very Spark, once in a JVM, before a query relies on it. */
@NullMarked
package dev.bellows.agent.internal.canary;

import org.jspecify.annotations.NullMarked;

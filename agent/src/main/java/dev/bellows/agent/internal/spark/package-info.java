/** Reaches Spark's configuration and Scala collections, whatever the release. */
@NullMarked
package dev.bellows.agent.internal.spark;

import org.jspecify.annotations.NullMarked;

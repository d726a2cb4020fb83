/**
 * The guards in Spark's readers. Here are that of a time in CSV or JSON, and what all of them
 * share.
 */
@NullMarked
package dev.bellows.agent.internal.reader;

import org.jspecify.annotations.NullMarked;

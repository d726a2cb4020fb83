/**
 * Turns a group into guard text, for the code that Spark generates.
 *
 * <p>Executors compile this text, with Janino or javac, and may lack the agent. So it names only
 * JDK and Spark types, and holds none of the user's text.
 */
@NullMarked
package dev.bellows.agent.internal.codegen;

import org.jspecify.annotations.NullMarked;

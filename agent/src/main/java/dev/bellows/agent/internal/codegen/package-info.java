/**
 * Turns a group into guard text, for the code that Spark generates.
 *
 * <p>Executors compile this text, with Janino or javac, and may lack the agent. So it names only
 * JDK and Spark types, and holds none of the user's text.
 *
 * <p>The same holds for its {@code references[]}, since a class that is missing would fail the job.
 * So specs travel as lists, and the site is an interface of {@code java.util.function}. A task
 * looks it up by name once, and gets null where the agent is absent or of another version. Like all
 * of Spark's generated code, a guard serves one thread at a time.
 *
 * <p>{@code GeneratedGuard} has the text, and {@code EXPLAIN CODEGEN} shows it for a query. Most of
 * its oddities are explained there and in {@code GuardCall}. These are the others:
 *
 * <ul>
 *   <li>The status has a slot of its own, because every {@code long} is a valid timestamp.
 *   <li>After a duplicate key, Spark's {@code str_to_map} keeps that row's entries, and {@code
 *       try_to_binary} can catch the error. So once Spark's code has thrown, the guard stops its
 *       site. The flag for that lives in {@code references[]}, as Spark's builder of maps does.
 *   <li>A guard that reads a lent result, and whose own result may be kept, gives Spark's code a
 *       copy, since that code can return its subject.
 *   <li>A scan takes a plain vector's bytes from Spark's private field {@code byteData}, since each
 *       public way to them makes an object for every row. It uses Spark's own read where {@code
 *       ScanCanary} has failed, and where no guard has the column as its only varying operand.
 *   <li>Spark's code behind a list is interpreted. So a list that is set aside, or runs on an
 *       executor without the agent, is somewhat slower than it would be without a guard.
 * </ul>
 *
 * <p>{@code OperatorsIT} holds the size of each generated method against stock Spark's. {@code
 * AllocationIT} holds that the JIT still removes the string that a scan makes for each row.
 */
@NullMarked
package dev.bellows.agent.internal.codegen;

import org.jspecify.annotations.NullMarked;

/**
 * The guards of a JSON record, and of inferring a JSON schema.
 *
 * <p>The records of {@code from_json}, of files and of datasets all pass through {@code
 * JacksonParser.parse}, and a task's files share one guard. Spark's modes and its column of corrupt
 * records lie outside that method, and stay as they are.
 *
 * <p>One difference remains. In a file, Jackson reads a key with a stray byte 0xFF as the key
 * without it if it has met that one in the same split, and otherwise makes the record corrupt. It
 * does not meet the keys of the records that a kernel has read.
 */
@NullMarked
package dev.bellows.agent.internal.reader.json;

import org.jspecify.annotations.NullMarked;

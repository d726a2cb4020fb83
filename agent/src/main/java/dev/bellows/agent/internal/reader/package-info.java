/**
 * The guards in Spark's readers: of a JSON record, of inferring a JSON schema, and of a time in CSV
 * or JSON.
 */
@NullMarked
package dev.bellows.agent.internal.reader;

import org.jspecify.annotations.NullMarked;

/** The guards of a JSON record, and of inferring a JSON schema. */
@NullMarked
package dev.bellows.agent.internal.reader.json;

import org.jspecify.annotations.NullMarked;

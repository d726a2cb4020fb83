/** Start-up, the changes to Spark's classes as they load, and what those classes then call. */
@NullMarked
package dev.bellows.agent.internal.instrument;

import org.jspecify.annotations.NullMarked;

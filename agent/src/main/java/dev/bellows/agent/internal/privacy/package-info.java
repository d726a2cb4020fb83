/**
 * Who may see which part of a query's text: its session, its redaction, and constants that are row
 * data.
 */
@NullMarked
package dev.bellows.agent.internal.privacy;

import org.jspecify.annotations.NullMarked;

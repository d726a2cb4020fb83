/** The settings: their names, which value wins, and advice on misspelt ones. */
@NullMarked
package dev.bellows.agent.internal.settings;

import org.jspecify.annotations.NullMarked;

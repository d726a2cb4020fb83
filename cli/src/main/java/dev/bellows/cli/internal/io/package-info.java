/** What all commands share: output, exit codes, failures and reading users' text files. */
@NullMarked
package dev.bellows.cli.internal.io;

import org.jspecify.annotations.NullMarked;

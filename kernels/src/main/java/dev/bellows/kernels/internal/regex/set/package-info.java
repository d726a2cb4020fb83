/** Many conditions on one subject, answered with one pass for the literals that they need. */
@NullMarked
package dev.bellows.kernels.internal.regex.set;

import org.jspecify.annotations.NullMarked;

/** The state of a system after some phases of heat-bath dynamics, which is not its equilibrium. */
@NullMarked
package dev.oriel.internal.dynamics;

import org.jspecify.annotations.NullMarked;

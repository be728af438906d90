package dev.oriel.internal.block;

import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * A term of the log-weight that is the same all over the lattice.
 *
 * @param log gives the term for an <em>entry</em>: the number whose bit k is the value of the scope's k-th variable
 */
record Term(List<Variable> scope, IntToDoubleFunction log) {}

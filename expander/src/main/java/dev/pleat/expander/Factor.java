package dev.pleat.expander;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * What one part of a schema contributes to its size.
 *
 * @param size the sequences of this part alone, besides the empty one; empty if it is past a limit
 * @param how in words, how that size comes from those of the parts
 */
public record Factor(String text, Optional<BigInteger> size, String how, List<Factor> parts) {}

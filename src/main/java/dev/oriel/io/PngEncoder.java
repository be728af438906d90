package dev.oriel.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes a PNG row by row. ImageIO would take longer over a pixel than the sampler does over a site, and refuses pictures
 * of more than 2^31 pixels.
 */
final class PngEncoder implements AutoCloseable {
    static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};

    /** The zeros that must follow a row of indices, so that it can be packed a byte at a time. */
    static final int SLACK = 7;

    private static final int INDEXED = 3;
    private static final int RGBA = 6;

    private final OutputStream out;
    private final int depth;
    private final byte[] row;
    private final Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    private final DeflaterOutputStream pixels;

    private PngEncoder(OutputStream out, int width, int height, int depth, int colourType, Map<String, String> texts)
            throws IOException {
        this.out = out;
        this.depth = depth;
        row = new byte[1 + (colourType == RGBA ? 4 * width : (width * depth + 7) / 8)];
        out.write(SIGNATURE);
        chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) depth)
                        .put((byte) colourType)
                        .array());
        for (Map.Entry<String, String> text : texts.entrySet()) {
            PngText.write(out, text.getKey(), text.getValue());
        }
        pixels = new DeflaterOutputStream(new BufferedOutputStream(new DataChunks(), 1 << 16), deflater, 1 << 13);
    }

    /**
     * Starts a picture whose rows are palette indices.
     *
     * @param clear whether the palette has a further, transparent entry
     * @param noisy whether pixels seldom repeat in runs, so that searching for repeats would be wasted time
     */
    static PngEncoder indexed(
            OutputStream out,
            int width,
            int height,
            List<Integer> colours,
            boolean clear,
            boolean noisy,
            Map<String, String> texts)
            throws IOException {
        int entries = colours.size() + (clear ? 1 : 0);
        PngEncoder encoder = new PngEncoder(
                out, width, height, entries <= 2 ? 1 : entries <= 4 ? 2 : entries <= 16 ? 4 : 8, INDEXED, texts);
        ByteBuffer palette = ByteBuffer.allocate(3 * entries);
        byte[] opacity = new byte[entries];
        for (int index = 0; index < colours.size(); index++) {
            palette.put((byte) (colours.get(index) >> 16))
                    .putShort(colours.get(index).shortValue());
            opacity[index] = -1;
        }
        encoder.chunk("PLTE", palette.array());
        if (clear) {
            encoder.chunk("tRNS", opacity);
        }
        encoder.deflater.setStrategy(noisy ? Deflater.HUFFMAN_ONLY : Deflater.DEFAULT_STRATEGY);
        return encoder;
    }

    /** Starts a picture whose rows are 0xAARRGGBB pixels. */
    static PngEncoder argb(OutputStream out, int width, int height, Map<String, String> texts) throws IOException {
        return new PngEncoder(out, width, height, 8, RGBA, texts);
    }

    /** Writes a whole picture of 0xAARRGGBB pixels. */
    static void writeArgb(OutputStream out, int width, int[] argb) throws IOException {
        try (PngEncoder encoder = argb(out, width, argb.length / width, Map.of())) {
            for (int start = 0; start < argb.length; start += width) {
                encoder.writeRow(argb, start);
            }
            encoder.finish();
        }
    }

    /** Writes a row of 0xAARRGGBB pixels, from an offset on. */
    void writeRow(int[] argb, int start) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(row, 1, row.length - 1);
        for (int at = start; bytes.hasRemaining(); at++) {
            bytes.putInt(Integer.rotateLeft(argb[at], 8));
        }
        pixels.write(row);
    }

    /** Writes a row of indices so many times. The array must end in {@link #SLACK} more zeros. */
    void writeRow(byte[] indices, int times) throws IOException {
        if (depth == 1) {
            ByteBuffer eights = ByteBuffer.wrap(indices);
            for (int at = 1; at < row.length; at++) {
                row[at] = (byte) ((eights.getLong(8 * (at - 1)) * 0x0102040810204080L) >>> 56);
            }
        } else {
            for (int at = 1, x = 0; at < row.length; at++) {
                int packed = 0;
                for (int filled = 0; filled < 8; filled += depth) {
                    packed = packed << depth | indices[x++];
                }
                row[at] = (byte) packed;
            }
        }
        for (int i = 0; i < times; i++) {
            pixels.write(row);
        }
    }

    /** Ends the picture, once all its rows are written. */
    void finish() throws IOException {
        pixels.close();
        chunk("IEND", new byte[0]);
    }

    @Override
    public void close() {
        deflater.end();
    }

    private void chunk(String type, byte[] body) throws IOException {
        chunk(out, type, body);
    }

    static void chunk(OutputStream out, String type, byte[] body) throws IOException {
        CRC32 crc = new CRC32();
        crc.update(type.getBytes(ISO_8859_1));
        crc.update(body);
        out.write(ByteBuffer.allocate(8)
                .putInt(body.length)
                .put(type.getBytes(ISO_8859_1))
                .array());
        out.write(body);
        out.write(ByteBuffer.allocate(4).putInt((int) crc.getValue()).array());
    }

    private final class DataChunks extends OutputStream {
        @Override
        public void write(int value) throws IOException {
            chunk("IDAT", new byte[] {(byte) value});
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            chunk("IDAT", Arrays.copyOfRange(bytes, offset, offset + length));
        }
    }
}

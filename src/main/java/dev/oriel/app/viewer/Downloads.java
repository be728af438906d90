package dev.oriel.app.viewer;

import dev.oriel.internal.util.Outputs;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * Makes large pictures while they are sent, on threads that tiles never wait for, and stops when the client has gone.
 *
 * <p>Only a failed write shows that a client has gone, and sampling may give nothing to write for many seconds. So the
 * last bytes made are always held back, and let out one at a time while there are no new ones.
 */
final class Downloads implements AutoCloseable {
    private static final int AT_ONCE = 2;
    private static final int HELD_BYTES = 1024;
    private static final int MILLISECONDS_A_BYTE = 400;
    private static final int PIECES_AHEAD = 64;

    private final ExecutorService makers = Executors.newFixedThreadPool(AT_ONCE);

    /** Returns a reply that draws a picture when it is sent. */
    Reply png(Outputs.Content picture) {
        return new Reply(200, "image/png", 0, out -> send(picture, out));
    }

    private void send(Outputs.Content content, OutputStream out) throws IOException {
        Pieces pieces = new Pieces();
        Future<?> making = makers.submit(() -> {
            content.writeTo(pieces);
            return null;
        });
        try {
            byte[] held = {};
            while (!making.isDone() || !pieces.queue.isEmpty()) {
                byte[] piece = pieces.queue.poll(MILLISECONDS_A_BYTE, TimeUnit.MILLISECONDS);
                held = piece == null ? held : joined(held, piece);
                int sent = piece == null ? Math.min(1, held.length) : Math.max(0, held.length - HELD_BYTES);
                out.write(held, 0, sent);
                out.flush();
                held = Arrays.copyOfRange(held, sent, held.length);
            }
            making.get();
            out.write(held);
        } catch (ExecutionException | InterruptedException e) {
            throw new IOException("the download was cut short", e);
        } finally {
            making.cancel(true);
        }
    }

    private static byte[] joined(byte[] first, byte[] second) {
        byte[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    @Override
    public void close() {
        makers.shutdownNow();
    }

    /** Hands what is written to another thread, and waits while that thread is behind. */
    private static final class Pieces extends OutputStream {
        final BlockingQueue<byte[]> queue = new ArrayBlockingQueue<>(PIECES_AHEAD);

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value});
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                queue.put(Arrays.copyOfRange(bytes, offset, offset + length));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException();
            }
        }
    }
}

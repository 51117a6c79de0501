from concurrent.futures import ThreadPoolExecutor
from queue import Empty

from tasks.app import App


def test_competing_readers_get_each_message_once_and_whole(tmp_path):
    app, count, seen = App(f"folder://{tmp_path}"), 400, []

    def write():
        with app.connection_for_write() as connection, connection.SimpleQueue("q") as queue:
            for number in range(count):
                queue.put([number, "x" * 20_000])

    def read():
        with app.connection_for_read() as connection, connection.SimpleQueue("q", True) as queue:
            while True:
                finished = writer.done()
                try:
                    seen.append(queue.get_nowait().payload[0])
                except Empty:
                    if finished:
                        return

    with app.connection_for_write() as connection:
        connection.SimpleQueue("q").close()  # bound before anyone writes
    with ThreadPoolExecutor(3) as pool:
        writer = pool.submit(write)
        for job in (pool.submit(read), pool.submit(read), writer):
            job.result()
    assert sorted(seen) == list(range(count))

"""Post to the push services, from threads that do nothing else."""

import logging
import threading
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from typing import NamedTuple

import urllib3
from urllib3.exceptions import HTTPError, InvalidHeader

from games.push.messages import Post

logger = logging.getLogger(__name__)

_THREADS_A_SERVICE = 4
_TIMEOUT_SECONDS = 10


class Answer(NamedTuple):
    status: int | None
    """None if the service could not be reached."""
    retry_after: float = 0


def post_soon(service: str, post: Post) -> Future[Answer]:
    """Each service has its own threads, so one that hangs holds up no other."""
    answer: Future[Answer] = Future()
    _queue_for(service).put((post, answer))
    return answer


@cache
def _queue_for(service: str) -> SimpleQueue[tuple[Post, Future[Answer]]]:
    # An executor's threads would make a stopping server wait for all that is queued.
    queue: SimpleQueue[tuple[Post, Future[Answer]]] = SimpleQueue()
    for _ in range(_THREADS_A_SERVICE):
        threading.Thread(target=_work, args=[queue], name="push-posting", daemon=True).start()
    return queue


def _work(queue: SimpleQueue[tuple[Post, Future[Answer]]]) -> None:
    # With retries off, urllib3 follows no redirect either.
    http = urllib3.PoolManager(retries=False, timeout=_TIMEOUT_SECONDS)
    while True:
        post, answer = queue.get()
        if answer.set_running_or_notify_cancel():
            answer.set_result(_send(http, post))


def _send(http: urllib3.PoolManager, post: Post) -> Answer:
    try:
        response = http.request(
            "POST", post.endpoint, body=post.body, headers=post.headers, redirect=False
        )
    except HTTPError as error:
        logger.debug("A push service did not answer: %s", type(error).__name__)
        return Answer(None)
    with suppress(InvalidHeader):
        return Answer(response.status, urllib3.Retry().get_retry_after(response) or 0)
    return Answer(response.status)

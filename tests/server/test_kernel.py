import logging

import zmq

from tutor.server.kernel import is_worth_saying


def test_only_a_reply_with_nowhere_to_go_is_kept_from_the_terminal():
    def said(error):
        return is_worth_saying(logging.makeLogRecord({"exc_info": (type(error), error, None)}))

    assert not said(zmq.ZMQError(zmq.ENOTSOCK))
    assert said(zmq.ZMQError(zmq.EADDRINUSE)) and said(KeyError("hand"))

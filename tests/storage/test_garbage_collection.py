import gc

import pytest

from napari_polargc.storage.garbage_collection import suspend_garbage_collection


def test_collector_resumes_only_after_the_outermost_block_and_after_an_error():
    @suspend_garbage_collection()
    def raise_error():
        with suspend_garbage_collection():
            pass
        raise KeyError(gc.isenabled())

    with pytest.raises(KeyError, match="False"):
        raise_error()
    assert gc.isenabled()

import sys


def test_an_error_is_one_line(command):
    assert command("compare", " ", "dog") == (1, "", "broadly: The text is empty.\n")


def test_an_error_that_quotes_a_file_name_holds_no_control_codes(command):
    status, _, error = command("compare", "a", "b", "--table", "red\x1b[31m.bin")
    assert status == 1
    assert "red [31m.bin" in error


def test_closed_streams_give_no_traceback(command, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sys.stdin", None)
        patch.setattr("sys.stdout", None)
        status, _, err = command("batch", "-")
        sys.stdin.close()
        sys.stdout.close()
    assert (status, err) == (1, "broadly: Standard input is empty.\n")

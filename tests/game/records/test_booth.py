"""What a kiosk stores: the day's best results, and its PIN."""

from datetime import date

from game.records.booth import Best, Booth
from game.records.store import Store


def test_the_board_keeps_five_and_is_wiped_overnight(tmp_path):
    today = [date(2030, 1, 1)]
    booth = Booth(Store(tmp_path), lambda: today[0])
    for fortune in (5, 9, 1, 7, 3, 8):
        booth.add_best(Best("life", "Bold Fox", "🦊", fortune))
    assert [best.fortune for best in booth.best_today("life")] == [9, 8, 7, 5, 3]
    assert [booth.makes_the_board("life", fortune) for fortune in (3, 4)] == [False, True]
    today[0] = date(2030, 1, 2)
    assert booth.best_today("life") == []
    booth.close()


def test_a_pin_that_is_set_while_the_kiosk_runs_is_kept_and_works(tmp_path):
    running = Booth(Store(tmp_path))
    running.set_pin("1111")
    running.close()
    operator = Booth(Store(tmp_path))
    operator.set_pin("2222")
    operator.close()
    running.count_play("life")
    assert not running.opens_with("1111") and running.opens_with("2222")
    running.close()
    assert Booth(Store(tmp_path)).ledger.pin_hash == operator.ledger.pin_hash

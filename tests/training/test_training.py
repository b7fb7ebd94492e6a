"""Training learns, repeats, and survives being stopped."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from almanac import engine
from almanac.engine import networks
from almanac.players.rewards import reward_in
from almanac.rules import GAMES, AlmanacError, find_game
from almanac.training import regression, runs
from almanac.training.recipes import recipes_for
from almanac.training.trainer import Trainer
from tests.commands import complaint, output

GAME = find_game("four-seasons")


def trainer(games, seed=1):
    return Trainer(GAME, replace(recipes_for(GAME)[0], games=games), seed)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_the_coach_knows_the_reward_that_each_fair_network_learns(game):
    style = [recipe.style for recipe in recipes_for(game) if not recipe.sighted][-1]
    assert (style.consolation, style.steepness) == reward_in(game)


def test_a_short_run_learns():
    run = trainer(5000)
    won = [run.play_round() for _ in range(200)]
    assert np.mean(won[-20:]) > np.mean(won[:20]) + 0.1


def test_blind_draws_make_a_good_player_lose_more():
    game = find_game("four-seasons-1883")

    def share_won(blind_draws):
        recipe = replace(recipes_for(game)[0], blind_draws=blind_draws)
        return Trainer(game, recipe, 1, start=networks.fair_network(game)).play_round()

    assert share_won(40) < share_won(0) - 0.25


def test_a_run_goes_on_from_a_checkpoint_as_if_it_had_never_stopped(tmp_path):
    whole, resumed, path = trainer(100), trainer(100), tmp_path / "checkpoint.npz"
    whole.play_round()
    whole.save_checkpoint(path)
    resumed.load_checkpoint(path)
    assert resumed.play_round() == whole.play_round()
    assert np.array_equal(resumed.model.weights, whole.model.weights)


def test_a_checkpoint_belongs_to_its_whole_recipe_its_seed_and_its_first_weights(tmp_path):
    path, recipe = tmp_path / "checkpoint.npz", recipes_for(GAME)[0]
    Trainer(GAME, recipe, 1).save_checkpoint(path)

    def refusal(*arguments):
        with pytest.raises(AlmanacError, match="from another run") as error:
            Trainer(GAME, *arguments).load_checkpoint(path)
        return str(error.value).partition("differs in its")[2]

    changes = {"style": recipe.style._replace(td_lambda=0.123), "sighted": not recipe.sighted}
    for name, value in recipe.as_dict().items():
        changed = changes[name] if name in changes else value + 1
        assert name in refusal(replace(recipe, **{name: changed}), 1)
    assert "seed" in refusal(recipe, 2)
    assert "first weights" in refusal(recipe, 1, networks.fair_network(GAME))


def test_a_checkpoint_is_not_taken_for_other_rules_under_the_same_name(tmp_path):
    game, path = find_game("acquaintance"), tmp_path / "checkpoint.npz"
    recipe = recipes_for(game)[0]
    Trainer(game, recipe, 1).save_checkpoint(path)
    with pytest.raises(AlmanacError, match="differs in its rules"):
        Trainer(replace(game, passes=2), recipe, 1).load_checkpoint(path)


def test_installed_weights_are_replaced_only_when_asked_and_none_are_lost(tmp_path, monkeypatch):
    installed, name = tmp_path / "installed", "four-seasons.npz"
    shutil.copytree(networks.FOLDER, installed)
    shipped = (installed / name).read_bytes()
    monkeypatch.setattr(networks, "FOLDER", installed)
    monkeypatch.setattr(runs, "recipes_for", lambda _: (replace(recipes_for(GAME)[0], games=1),))
    monkeypatch.chdir(tmp_path)
    out = tmp_path / "almanac-weights"

    assert output("train", GAME).split() == [str(Path("almanac-weights", name))]
    assert "and --install" in complaint("train", GAME, "--out", installed)
    assert (installed / name).read_bytes() == shipped
    first = (out / name).read_bytes()
    output("train", GAME, "--install", "--seed=1", "--checkpoints=others")
    assert (installed / name).read_bytes() == (out / name).read_bytes() != first
    assert {each.read_bytes() for each in out.glob(f"replaced/*/{name}")} == {shipped, first}


def test_a_damaged_checkpoint_is_named(tmp_path):
    (tmp_path / "checkpoint.npz").write_bytes(b"PK\x03\x04 and no more")
    with pytest.raises(AlmanacError, match=r"checkpoint\.npz is damaged"):
        trainer(100).load_checkpoint(tmp_path / "checkpoint.npz")


def test_the_command_makes_the_same_weights_from_the_same_seed(tmp_path):
    def weights(folder, seed):
        places = "--out", tmp_path / folder, "--checkpoints", tmp_path / folder
        assert "four-seasons.npz" in output("train", GAME, "--scale=1e-4", "--seed", seed, *places)
        model = networks.load(tmp_path / folder, GAME, sighted=False)
        assert model.calibration
        return model.weights

    assert weights("first", 3) == weights("second", 3) != weights("third", 4)
    assert "--scale must be above 0" in complaint("train", GAME, "--scale=0")


def test_weights_are_left_as_they_were_by_training_that_is_stopped(tmp_path):
    def stop_at_calibration(task, *_):
        if "calibration" in task:
            raise KeyboardInterrupt

    weights = tmp_path / "out" / "four-seasons.npz"
    weights.parent.mkdir()
    weights.write_bytes(b"earlier")
    with pytest.raises(KeyboardInterrupt):
        runs.train(GAME, weights.parent, tmp_path, stop_at_calibration, scale=1e-4)
    assert [file.read_bytes() for file in weights.parent.iterdir()] == [b"earlier"]


def test_calibrating_again_keeps_the_network_and_fits_as_its_training_did(tmp_path, monkeypatch):
    recipe = replace(recipes_for(GAME)[-1], games=30, calibration_games=2, blind_draws=20)
    monkeypatch.setattr(runs, "recipes_for", lambda _: (recipe,))
    ((path, _),) = runs.train(GAME, tmp_path, tmp_path, lambda *_: None)
    trained = networks.load(tmp_path, GAME, sighted=False)
    with np.load(path) as archive:
        np.savez(path, **dict(archive) | {"calibration": ()})
    runs.recalibrate(GAME, tmp_path, lambda *_: None)
    assert trained.calibration
    assert networks.load(tmp_path, GAME, sighted=False) == trained


def test_calibration_corrects_an_estimate_that_is_too_low():
    random = np.random.default_rng(0)
    estimates = random.random(5000)
    won = random.random(5000) < estimates**0.5
    coefficients = regression.fit([regression.terms(each, 0.5) for each in estimates], won)
    assert engine.calibrated(GAME, coefficients, 0.25, 0.5) == pytest.approx(0.5, abs=0.04)


def test_a_rising_fit_does_not_follow_a_dip():
    random = np.random.default_rng(0)
    estimates = random.random(3000)
    won = random.random(3000) < np.where(abs(estimates - 0.6) < 0.2, 0.6, 0.8 + estimates / 5)
    rows = [regression.terms(each, 0.5) for each in estimates]

    def chances(coefficients):
        return [engine.calibrated(GAME, coefficients, n / 10, 0.5) for n in range(11)]

    free, rising = chances(regression.fit(rows, won)), chances(regression.fit_rising(rows, won))
    assert free != sorted(free)
    assert rising == sorted(rising)
    assert rising[0] < rising[-1]


@pytest.mark.parametrize("estimate", [0, 0.002, 0.3, 0.5, 0.97, 1])
def test_the_kernels_weigh_the_terms_that_are_fitted(estimate):
    coefficients = networks.fair_network(GAME).calibration
    odds = np.exp(np.dot(coefficients, regression.terms(estimate, 0.4)))
    chance = engine.calibrated(GAME, coefficients, estimate, 0.4)
    assert chance == pytest.approx(odds / (1 + odds), rel=1e-7)


def test_the_shipped_weights_are_small():
    assert 0 < sum(file.stat().st_size for file in networks.FOLDER.iterdir()) < 2_000_000


def test_later_runs_go_on_from_earlier_ones_and_a_sighted_one_has_its_own_file(tmp_path):
    game, with_par = find_game("leap-year"), find_game("quadrennial")
    printed = output(
        "train", with_par, "--scale=2e-4", "--out", tmp_path, "--checkpoints", tmp_path
    )
    assert printed.count("leap-year.sighted.npz") == 1
    assert len([*tmp_path.glob("*.checkpoint.npz")]) == len(recipes_for(game))
    fair, sighted = (networks.load(tmp_path, game, each) for each in (False, True))
    assert fair.calibration
    assert not sighted.calibration
    assert networks.load(tmp_path, with_par, False).calibration not in ((), fair.calibration)
    first_rows = (np.frombuffer(each.weights[:10_000], np.int8) for each in (fair, sighted))
    assert np.corrcoef(*first_rows)[0, 1] > 0.9
    with np.load(tmp_path / "leap-year.npz") as file:
        origin = json.loads(str(file["origin"]))
    assert (origin["seed"], [run["games"] for run in origin["recipes"]]) == (0, [20, 300])


def test_a_game_with_more_turns_than_training_can_hold_is_refused():
    game = find_game("quadrennial,piles=2,passes=5")
    with pytest.raises(AlmanacError, match="too long to train"):
        Trainer(game, recipes_for(game)[0], seed=0)

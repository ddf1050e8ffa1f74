"""WordNet's senses with the links that the answer follows, and how often each is used."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator

from broadly.language.lexicon import ADJECTIVE, Sense
from recipes.packages import nltk_corpus
from recipes.sources.wordnet import Synset, synset_id, synsets

# Everyday links that WordNet leaves to its definitions or to common sense: "narrower>broader".
# A sense is named by its lemma, its part of speech and a word of its definition.
MISSING_LINKS = """
boy.n.youthful>child.n.either  girl.n.youthful>child.n.either  baby.n.walk>child.n.either
kitten.n.domestic>cat.n.fur  lamb.n.young_sheep>sheep.n.woolly  foal.n.young>horse.n.hoofed
dog.n.canis>pet.n.domesticated  cat.n.fur>pet.n.domesticated  hamster.n.rodent>pet.n.domesticated
goldfish.n.pond>pet.n.domesticated  pet.n.domesticated>domestic_animal.n.tamed
professor.n.faculty>teacher.n.occupation  dentist.n.dentistry>doctor.n.licensed
whisper.v.softly>say.v.utter_aloud
strum.v.strings>play.v.perform_music  sprinkle.v.loosely>put.v.certain_place  pour.v.cause>put.v.certain_place
tulip.n.bulbous>flower.n.cultivated  rose.n.shrubs>flower.n.cultivated  lily.n.liliaceous>flower.n.cultivated
daffodil.n.narcissus>flower.n.cultivated  iris.n.sword>flower.n.cultivated  shop.n.mercantile>building.n.roof
mother.n.given_birth>woman.n.opposed  grandmother.n.mother>woman.n.opposed  aunt.n.sister>woman.n.opposed
father.n.male_parent>man.n.opposed  grandfather.n.father>man.n.opposed  uncle.n.brother>man.n.opposed
husband.n.married>man.n.opposed  queen.n.female_sovereign>woman.n.opposed  king.n.male_sovereign>man.n.opposed
actress.n.female>woman.n.opposed  waitress.n.woman>woman.n.opposed
sister.n.same_parents>female.n.person  daughter.n.female>female.n.person
brother.n.same_parents>male.n.person  son.n.male_human>male.n.person
clothing.n.covering>clothes.n.general  novel.n.fictional>book.n.published
fruit.n.ripened>food.n.solid  food.n.solid>food.n.metabolized  egg.n.hen>food.n.solid
"""
OTHER_NAME = re.compile(r"(an? )?(informal|polite|colloquial) (terms?|names?) for")
DEGREE = re.compile(r"ly\b|\b(very|so|too|somewhat|great|extreme|beyond|more|most|than)\b")
COMMON = 2  # times tagged
FIGURES_OF_SPEECH = "tiger.n.audacious boy.n.grown girl.n.grown girl.n.young_woman"
ANIMALS, PERSONS = "05", "18"  # WordNet's numbers for these topics
# Red and blue are filed under "chromatic", yet are no shades of one quality.
MERE_HEADINGS = ("chromatic", "achromatic", "cardinal", "ordinal")


def sense_graph(corpus: str) -> dict[str, Sense]:
    all_synsets = {synset.id: synset for synset in synsets(corpus)}
    find, added = _sense_finder(all_synsets.values()), defaultdict(list)
    for narrower, broader in (link.split(">") for link in MISSING_LINKS.split()):
        added[find(narrower)].append(find(broader))
    tagged = Counter[str]()
    for (_, id), count in tagged_counts(corpus).items():
        tagged[id] += count
    for synset in all_synsets.values():
        for id in _restated(synset, tagged[synset.id]):
            if all_synsets[id].lemmas[0] not in MERE_HEADINGS:
                added[id].append(synset.id)
    return {id: _sense(synset, all_synsets, added[id]) for id, synset in all_synsets.items()}


def tagged_counts(corpus: str) -> dict[tuple[str, str], int]:
    """How often each (lemma, sense) was tagged in SemCor."""
    lines = (nltk_corpus(corpus) / "cntlist.rev").read_text(encoding="utf-8").splitlines()
    tagged = {key: int(count) for key, _, count in map(str.split, lines)}
    return {(lemma, id): tagged[key] for lemma, _, id, _, key in _sense_index(corpus) if key in tagged}


def nicknames(corpus: str) -> set[tuple[str, str]]:
    """The (lemma, sense) pairs that call an adult an animal or a child: a cat is no man, nor is a boy."""
    topics: dict[str, dict[int, tuple[str, str]]] = defaultdict(dict)
    for lemma, kind, id, rank, _ in _sense_index(corpus):
        if id.endswith("n"):
            topics[lemma][rank] = kind.split(":")[1], id
    find = _sense_finder(synsets(corpus))
    return {(name.split(".")[0], find(name)) for name in FIGURES_OF_SPEECH.split()} | {
        (lemma, id)
        for lemma, ranked in topics.items()
        for topic, id in ranked.values()
        if topic == PERSONS and ranked[min(ranked)][0] == ANIMALS
    }


def _sense_index(corpus: str) -> Iterator[tuple[str, str, str, int, str]]:
    for line in (nltk_corpus(corpus) / "index.sense").read_text(encoding="utf-8").splitlines():
        key, offset, rank, *_ = line.split()
        lemma, _, kind = key.partition("%")
        yield lemma.replace("_", " "), kind, synset_id(offset, "nvars"[int(kind[0]) - 1]), int(rank), key


def _restated(synset: Synset, count: int) -> list[str]:
    """The senses that WordNet puts above this one, though it only says them in another voice."""
    definition = synset.gloss.partition('"')[0]
    if OTHER_NAME.match(definition):
        return synset.related("@")  # mom, of mother
    plain_adjective = count >= COMMON and not synset.related("!") and not DEGREE.search(definition)
    return synset.related("&") if plain_adjective else []  # wealthy, of rich; but not huge, of large


def _sense(synset: Synset, all_synsets: dict[str, Synset], added: list[str]) -> Sense:
    part = synset.id[-1]
    # An adjective without an antonym is a shade of one that has one: huge, of large.
    heads = [] if synset.related("!") else [all_synsets[id] for id in synset.related("&")]
    shade_of = [head.id for head in heads if head.related("!") and head.lemmas[0] not in MERE_HEADINGS]
    # Happy sees also glad, whose antonym is sad.
    akin = [all_synsets[id] for id in synset.related("^")] if part == ADJECTIVE else []
    return Sense(
        part,
        broader=[*synset.related("@", "@i", "*"), *shade_of, *added],
        opposite=[id for near in (synset, *akin) for id in near.related("!")],
        derived=[id for id in synset.related("+", "\\", "<") if id[-1] != part],
        within=synset.related("#p") if synset.related("@i") else [],
    )


def _sense_finder(all_synsets: Iterable[Synset]) -> Callable[[str], str]:
    by_lemma = defaultdict(list)
    for synset in all_synsets:
        for lemma in synset.lemmas:
            by_lemma[lemma.lower(), synset.id[-1]].append(synset)

    def find(name: str) -> str:
        lemma, part, word = name.replace("_", " ").split(".")
        found = [synset.id for synset in by_lemma[lemma, part] if word in synset.gloss.lower()]
        if len(found) != 1:
            raise LookupError(f"{name} names {len(found)} senses")
        return found[0]

    return find

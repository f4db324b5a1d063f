"""How many frequent real words the guess lists accept. Needs the "data" extra.

Frequent: among wordfreq's top 20,000. Real: simplemma, which is no source of the lists, gives it
a lower-case lemma. That still lets some names and foreign words count against the lists.
"""

from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import top_n_list

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.lexicon.wordlists import LENGTHS, answers, guesses, spellings


def main() -> None:
    print("language length answers guesses frequent accepted")
    for language in LANGUAGES:
        lemmas = DefaultDictionaryFactory().get_dictionary(language)
        frequent = filter(str.isalpha, top_n_list(language, 20_000))
        real = [word for word in frequent if lemmas.get(word, "").islower()]
        for length in LENGTHS:
            sample = [word for word in real if len(word) == length]
            share = sum(any(spellings(word, language)) for word in sample) / len(sample)
            sizes = len(answers(language, length)), len(guesses(language, length))
            print(language, length, *sizes, len(sample), f"{share:.1%}")


if __name__ == "__main__":
    main()

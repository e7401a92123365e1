#include "core/library/library.h"
#include "core/methods/model.h"
#include "tests/fuzz/fuzzing.h"

namespace traitmark::fuzzing {

void read(const QByteArray& file)
{
    refusable([&] {
        const QString path = findModel(scratchFile("a.tmodel", file)).path;
        const Model model = Model::load(path.toStdString(), {RELEASED_FIXTURES "/backbone"});
        const ModelCard& card = model.card();
        const std::vector<float> encoding(card.encodingWidth, 0.5F);
        const EssayInput essay{.tokens = {{2}, {7, 8, 9}, {3}},
                               .encoding = encoding,
                               .features = std::vector<float>(card.featureCount, 1)};
        model.hasSeen(essay.digest);
        for (int trait = 0; trait < std::ssize(card.traits); ++trait)
            model.prototypes(trait);
        for (const std::string& digest : {card.prompts.front().digest, std::string("unseen")})
            model.predict(std::vector{&essay}, {.digest = digest, .encoding = encoding});
    });
}

} // namespace traitmark::fuzzing

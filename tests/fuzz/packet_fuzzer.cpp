#include "core/formats/files.h"
#include "core/rounds/packet.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"
#include "tests/fuzz/fuzzing.h"

namespace traitmark::fuzzing {

void read(const QByteArray& file)
{
    static Project project(scratchFile(
        "class.traitmark", readBytes(RELEASED_FIXTURES "/class.traitmark", limits::megabyte)));
    const QString path = scratchFile("rater.tmpacket", file);
    // The lead merges it, into a project that is then put back as it was.
    refusable([&] {
        project.write([&] {
            mergePacket(project, path, OnConflict::Replace);
            listEssays(project, loadRound(project, 1).assignment);
            throw Error("Undo");
        });
    });
    // The rater opens it.
    refusable([&] {
        Project packet(path, Project::Mode::Read);
        const Round round = packetRound(packet);
        loadAssignment(packet, round.assignment);
        for (const Task& task : round.tasks)
            blindText(loadEssay(packet, task.essay));
    });
}

} // namespace traitmark::fuzzing

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>traitmark</name>
    <message>
        <source>&quot;%1&quot; has %2 ratings, and needs %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the same level in every rating.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too few essays to mark %2 and judge as many others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a level of &quot;%2&quot;, which runs from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a backbone&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is on the list of raters twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is rated on one prompt, and MAPLE needs two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Drift: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 to %3, %4 levels)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (model-labelled)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (panel %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 - feedback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2
QWK: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered with error %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to another round or project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 different ones in every 50, where the class typically has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave this essay another score in an earlier row, which is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives this essay another level of &quot;%2&quot; in row %3. Neither was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no essay that a person has rated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no rated essay under a rubric named %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in steps of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 lower than between two raters, more than %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, beyond ±%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, under %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing or damaged. Install Traitmark again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a level of &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a rater&apos;s packet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not the file that the model was trained with: its checksum is not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the name of a project. Choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the same for every essay, so there is nothing to agree with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 levels: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names the architecture &quot;%2&quot;. Traitmark reads t5, roberta, xlm-roberta, bert and bart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of its %2 words are copied from the prompt, and earn nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of its %2 words are copied from the sources without quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of its %2 words repeat earlier passages, and earn nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the backbone %2 could not be downloaded: %3. Check the connection and try again, or copy the backbone&apos;s files into %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 per 100 words, where the class typically has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 scores higher: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 scores lower: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2 in steps of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was trained by a Traitmark that measures essays in another way. Use that version, or train the model again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 words, where the class typically has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% of its words, where the class typically has %2%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, n = %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2. %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2
%3: %4
Essays: %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: A rubric may have at most 100 traits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: A second rubric, “%2”, begins here. Keep one in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: An earlier row gives “%2” another mark for “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: An earlier row says something else about student %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: It is not clear what “%2” is worth. Put the points after each level’s name, as in “Developing (2)”, or remove the column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: It lists no students.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: More than one column is called “%2”. Rename or remove all but one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: No column is named after a trait. The rubric has: %2. The table has: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: No essay has a score under both “%2” and “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: None of its ids is that of a student or an essay here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Scores from %2 to %3 in steps of %4 make too many levels. Give a larger --step, or --min and --max.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: The column “%2” holds no numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: The points possible for “%2”, “%3”, are not a clear number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: The rating “%2” has no number for its points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: The row has %2 cells and the header has %3. A cell that holds the separator (%4) must be in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: The rubric has no traits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: The table holds ratings of several traits, which cannot be pooled. Keep the rows of one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: The trait has no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: There is already a trait “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: There is no column to group by, such as a grade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: There is no column “%2”. The columns are: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: This is not a Canvas gradebook, a Canvas file of rubric assessments or a Moodle grading worksheet with points. Export one from your platform, and choose it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: This is not a rubric. It needs the columns trait, min, max, step and text, or levels across the top and criteria down the side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Traitmark&apos;s score, which you accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: fitted to your marks. Likely between %2 and %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: provisional. Likely between %2 and %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the raters&apos; final score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: why missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: you gave %2, Traitmark %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: you gave %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: your mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: “%2” is not a level of “%3”, which runs %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: “%2” needs a min below its max, and a step that leads exactly from one to the other in at most %3 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: “%2” needs at least two levels, each with points of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: “%2” under “%3” could be %4 or %5. Write it as one of those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: “%2” under “%3” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Usual text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(not given)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 essay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 level higher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 level lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 or more levels higher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 or more levels lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell in row %1 opens a quotation mark and does not end with one. The file may be cut short; save it again from a spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rating is part of the final score that it is compared with, which flatters their agreement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round needs at least one rater.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A verdict takes %1 essays with both scores; this has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1% of it is in another language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1% of it is not English words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjacent, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All assignments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is keeping the project busy. Try again when it is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one trait needs a weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between two raters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By its name this is a prompt, a rubric or instructions, so it was not scored. If it is an essay, rename it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class summary, for the teacher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column &quot;%1&quot;: the essay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column &quot;%1&quot;: trait %2, rater %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not be scored: mark it yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not copy the backup %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not make the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not make the project: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not pack the file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not remove the backup %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not write a backup in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting words does as well as this model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DSM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degradation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disagreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays at each level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays at level %1
%2: %3
%4: %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays that %1 learned from do not count for it: %2 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays to include</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every rater of this round has been set aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every score is yours or has been accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every trait needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fairness by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falls short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer likely slips in capitals and punctuation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer likely slips in grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer linking words, such as “however” and “for example”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer words from beyond everyday vocabulary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer words that are not in the dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1 “%2”, %3, which may be chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1 “%2”, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1, %2 has &quot;%3&quot; here and &quot;%4&quot; in the packet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1, %2 has %3 in the project and %4 in the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For kappa, exact, adjacent and the heat map, a score between levels counts at the nearest, and half way goes up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full marks must be worth something.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graded: %1 of %2. Mean %3, median %4, lowest %5, highest %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups of under %1 essays are not checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardly any of it is English words: it may be random letters, another language, or a file that was not read properly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In about %1% of it the words follow one another as if by chance, not as they do in sentences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In all, %1 groups of %2 fall short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “%1”, a level earns less than the one below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “%1”, the top level earns nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 words, where the class typically has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %L1 words, which is over the limit of %L2 for one essay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a password, or is an old Word document under a new name. Open it and save it as .docx, without a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a password. Save it again without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a password. Unpack the zip first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has only a heading or a title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a zip too deep within other zips. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is an adjudicator&apos;s ruling, and not a rating.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged or cut short. Download or save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, or is not the .%1 file that its name says. Open it and save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged. Open it and save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged: its part “%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is nearly the same as %1: they share %2% of their phrases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not text, or it mixes encodings. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is only a copy of the prompt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is over the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is over the limit of %1 pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is over the limit of %L1 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is over the limit of %L1 words or %L2 characters for one essay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is very short: the number of words to score is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is written in another language, and only English can be scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lacks an essay id or a rater, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may be off topic: it has few of the words that the class uses for this prompt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may be off topic: it uses hardly any of the prompt&apos;s key words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unpacks to more than the limit allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was resubmitted after the packet was made, and is still to rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its code page, %1, is unknown. Save it as .docx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its page %1 is a scan or a picture, so part of the essay may be missing. Ask for the typed document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its page %1 is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps its grade; tick to replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word too, for someone who has chosen a language that they cannot read.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest disagreements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left for you to mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left for you to mark: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: %1 of %2 essays, which would get no score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less in sentences that are very long or seem to run on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less repetition of its own phrases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less varied words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level by level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked in Moodle: left as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer than most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MLPAS knows prompts by their text, and that of &quot;%1&quot; is the same as another assignment&apos;s. Give each assignment its own prompt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark every trait of %1 before using it as an anchor, for practice or as a check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark ten essays, strong and weak, and the rest are fitted to your standard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meets the rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model-labelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More in sentences that are very long or seem to run on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More likely slips in capitals and punctuation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More likely slips in grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More linking words, such as “however” and “for example”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More repetition of its own phrases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one match: choose the essay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More varied words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More words from beyond everyday vocabulary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More words that are not in the dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My own points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a column to compare with: --model, or a second --human.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No essay has the id “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No essay is left to be rated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No essay: left as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fold had enough essays to measure agreement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other assignment in this project has the same traits on the same scales.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rated essay has a column &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rubric is rated on more than one prompt, so the method is MLPAS: it tunes the encoder to the prompts at hand, and scores only those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No score for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No single one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trait can be learned. %1 The shipped models fit themselves to as few as ten marks, with no training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not accepted yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked against a second rater: that takes %1 essays rated twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked by group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not compared, for lack of one of the two scores: %L1 of %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not scored yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not scored yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not scored yet: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other rater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PRMSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part marked, part Traitmark’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of it may be off topic: from about %1% to %2% of the way through, its words have little in common with the rest or with the class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points not confirmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points: lenient to the left, harsh to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QWK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QWK and its 95% interval; the rule asks for 0.70</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QWK by prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QWK by trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QWK is %1, correlation %2 and SMD %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QWK of word count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QWK on the essays that two raters share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QWK, rater by rater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quadratic weighted kappa, with its 95% interval: 1 is perfect agreement and 0 is chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rater %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rater by rater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raters of different panels share no essays, so their severities cannot be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore from a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has the id “%2” too. Give each essay its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SMD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SMD is how far the two sides differ within a group, in standard deviations. DSM is what is left once their difference over all essays is taken out; below zero, the group loses by it. Groups of under %1 are held back, and a verdict takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score the essays first, so that the model can be the second reader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores fill in as they are ready. They are provisional until they have been fitted to your own marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores for %1 are provisional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores that are the model’s were not taken as marks: %1. Where one is yours, write “teacher” in its source column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several prompts are rated by one rubric, so the method is MAPLE: it trains in minutes, and scores new prompts too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity is how many points lower than the average rater someone puts the same essay. Drift is how much it rose from their first shared essay to their last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of each rater&apos;s work done, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorter than most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of the model&apos;s scores are provisional: not yet fitted to your marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some ratings lie between levels %1 apart. Kappa, exact and adjacent count them at the nearest; --step sets the levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard deviations; the rule allows ±0.10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays excused; tick to replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Student id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Students at each level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TRAITMARK_PRECISION must be fp32, bf16 or int8, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That assignment is no longer in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That division leaves no essays to learn from, or none for dev.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That essay has been removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That essay is no longer in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That rating round is no longer in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backbone &quot;%1&quot; is neither a folder nor a name on the Hugging Face hub, such as FacebookAI/roberta-base.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backbone %1 is not on this computer, and HF_HUB_OFFLINE forbids downloading it. Unset that and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backbone folder %1 has no %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column “%1” is named twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full, or could not be written to. This change was not stored, and the project is as it was. Make room and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document has no text: it is empty, or holds only pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The essays that you marked in the assignments ticked here help to score this one, along with those that you mark in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first rating, unless adjudicated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The groups&apos; highest ratings run from %1 to %2. If they are on different scales, only each group&apos;s own QWK counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interval of QWK spans %1, so more essays could change this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes the next time that you start Traitmark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of the ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pasted table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project is as it was on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project is damaged. Open one of its backups, in the folder beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project or its folder is read-only, or has been moved. Nothing was changed. Copy the project to a folder of your own, and open the copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt and the rubric can only be read with a backbone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rating of &quot;%1&quot; has no rater.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ratings of %1 are set aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row “%1” is taken for a summary and left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric has no trait &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric has two traits named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric is damaged: a trait has no scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same level as you on %L1 of %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same level as you on %L1 of %L2; still provisional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scores are fitted to your marks. Accept those that you agree with, and you can hand them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step must lead from the lowest level exactly to the highest, in at most 1,000 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The student handed in a link. Download the document that it leads to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The student typed nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of two ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has a header and no essays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text of essay “%1” is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two scores are not independent. For a verdict on raters, compare one rating with another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual acceptance rule: QWK and correlation at least 0.70 and at most 0.10 under those of two raters; SMD within ±0.15, and within ±0.10 for each group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole project goes back to the time that you choose. What it holds now is backed up first, so you can come back to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no files in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too few essays to link so many raters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a file of this name. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model &quot;%1&quot;. Give %2, %3 or the path of a model file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no recipe &quot;%1&quot;. Give one of %2, or a JSON file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no rubric file or template “%1”. The templates are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These ratings are model-labelled: a model gave them, not a person. They say nothing about agreement with people.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These scores are from &quot;%1&quot;, which needs no download and is a little less accurate than &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These scores are provisional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PDF has no text: it is blank, or a scan or a photograph. Ask for the typed document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This attempt has no file, only Blackboard&apos;s receipt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is not a Traitmark project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, where a file is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a picture, and pictures are not read. Ask for the typed document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a rubric, not a table of essays, so it was not scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a table or a zip, where one document is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an Apple Pages document. In Pages, choose File &gt; Export To &gt; Word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an old Excel workbook, or one with a password. Save it as .xlsx without a password, or as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an old Word document. Open it and save it as .docx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a table that can be read. Save it as .xlsx or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a text document. Save the essay as .odt or .docx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is only a link to a Google Doc. In Google Docs, choose File &gt; Download &gt; Microsoft Word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kind of file is not read. Save the essay as .docx, .odt, .rtf, .pdf, .html, .md or .txt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project has no backups yet. One is made for every hour or so in which you work on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project is from a newer Traitmark (format %1; this version reads up to %2). Update Traitmark to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rater has no essays left to begin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This spreadsheet is not read. Save it as .xlsx or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has no column “text”, so it was not scored. Its columns are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To reach %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total (out of %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals out of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traitmark’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type two or more numbers with spaces between: 0 10 15 20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Urgent concern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it for every trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use your standard from other assignments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weakest trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will be filled in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will be replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With 95% intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With 95% intervals. Degradation is the model&apos;s figure minus the second rater&apos;s, both against the first rating of the same essays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no backbone, only MAPLE on the features can be trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a score until you mark them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without seeing them, Traitmark gave the same level as you on %L1 of your %L2 marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word count alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worth reading yourself: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are past %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You marked an earlier draft, which this one has replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a web page came in place of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another essay in the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as in column &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not have the checksum that the model names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs a model and ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no essay rated twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no word counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not rated over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>raters vary more than essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scores do not vary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection was cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the essay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too few essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could be more than one essay. Give the whole id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” under “%2” is not a number, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” under “%2” is off the scale, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::Activity</name>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading the scorer, this once only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 minutes left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 seconds left</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::AddDialog</name>
    <message>
        <source>%L1 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder of essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose essays, a zip or a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays, zips and tables (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the project in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My own, from a spreadsheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None chosen yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional, such as Period 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste what the students were asked. It is optional, and lets Traitmark flag essays that are off topic or copy it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score the essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from the standard that I marked to there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same as in “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traitmark project (*.traitmark)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::AdjudicationView</name>
    <message>
        <source>An essay comes here when its ratings are too far apart, or when a rater gives it a code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essay %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays to adjudicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to adjudicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See whose essay this is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your ruling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your ruling on %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::AgreementPage</name>
    <message>
        <source>%1 tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a roster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a roster…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement takes two scores for the same essays: the model&apos;s and your marks, or those of two raters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays with both scores: %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at all assignments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark some of its essays, or have them rated in a round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No essay has both of these scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to compare in this assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the roster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1, and its tables as CSV in the folder “%2” beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores to judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figures were not worked out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roster covers %L1 of %L2 essays. You can now group them by: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the figures…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::Banner</name>
    <message>
        <source>Close this message</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::Chart</name>
    <message>
        <source>Image (*.png);;PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart was not saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::Deliveries</name>
    <message>
        <source>%1 feedback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 grades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the file that you exported from Canvas or Moodle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where to put the folder of PDFs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays with no grade yet, and so no PDF: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grades written: %1. Now upload %2 to your platform.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDFs saved in “%1”: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the gradebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the class summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the filled copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the grades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::Dialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::Distribution</name>
    <message>
        <source>%1 across the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, average %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribution of the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No essay shown has a score for it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::EssayActions</name>
    <message>
        <source>%1 scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept Traitmark&apos;s scores for %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted scores can go to a gradebook and to students, and stay as they are when you mark more essays. They do not count as your marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of them are waiting in Review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of this student&apos;s work in the project (%1) is erased, with its marks and comments. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also delete the project&apos;s backups, which hold copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table (*.csv);;Excel workbook (*.xlsx);;JSON (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import your marks: a table of id and one column a trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its rubric and %1 are erased from the project with their marks and comments. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the %1 waiting in Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks imported: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the assignment “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the student %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show which, and why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some are still provisional: they have not been fitted to your own marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scores are in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text, marks and comments are erased from the project. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These essays have no score to accept.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::EssayPanel</name>
    <message>
        <source>%L1 words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet fitted to your own marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The essay and its explanation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw acceptance</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::EssayTableModel</name>
    <message>
        <source>Essay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::EssayView</name>
    <message>
        <source>Essay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::EssaysPage</name>
    <message>
        <source>%L1 marked by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept scores…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add essays…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays and their scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Italics: provisional     Outlined: a person&apos;s mark     ✓ Accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark this essay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No essay matches. Clear the search, or show all essays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not marked by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from this assignment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this student from the project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which essays to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw acceptance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scorer: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::Explanation</name>
    <message>
        <source>%1: you gave %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weakness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing it with the class…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing with the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that was measured sets it apart from the class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the essays you marked, most like it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What sets it apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this score</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::GradebookDialog</name>
    <message>
        <source>%1 (out of %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already there: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check each match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the column to fill in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose this assignment’s column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column to fill in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Criteria that your rubric lacks, left as they are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essay (click to change)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays matched to nobody (%1): %2. To place one, choose it in its student’s row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Existing grades kept: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For you to match: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grades to write: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the gradebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No essay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No essay: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all existing grades, but leave EX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the filled copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::HandBackPage</name>
    <message>
        <source>%1 of %2 ready to hand back. The rest stay blank, and never become 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; waiting in Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1. Confirm the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2. Accept Traitmark’s scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3. Fill in your gradebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4. Give feedback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page for each student, with levels, what they mean and your comment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept all…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across the term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check and confirm…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class summary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirmed, with full marks worth %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a row to read the essay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays waiting: %1. None goes out until you accept it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every essay is ready to hand back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it from Canvas or Moodle and choose that file. You see every match first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in my export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say how much each trait counts, and what each level earns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Student PDFs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take acceptance back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::ImportDialog</name>
    <message>
        <source>(none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds levels of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import ratings from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: %1, as listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New ratings stored: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not everything was taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rater of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings to import: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the project&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The essay&apos;s id is in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trait of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where they differ, the project&apos;s rating was kept. If you replace it, it stays in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as in column &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::Importer</name>
    <message>
        <source>%1 (you marked the earlier draft)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 could not be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays are still being added. Try again when that has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here already: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No essay was added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One could not be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project, or a rater&apos;s packet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects and packets (*.traitmark *.tmpacket);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace %1 with the new version?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resubmitted essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These differ from the essays that you have. If you replace them they are scored again; your marks and comments stay, and any that you marked go to Review.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::LevelModel</name>
    <message>
        <source>Add a description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::MapChart</name>
    <message>
        <source>Map of essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prototype %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prototypes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lowest</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::MapPage</name>
    <message>
        <source>%L1 of %L2 essays. Those that the model reads alike lie together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new map needs the essays to be read first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disagreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over a region to list its essays here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays in the region: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No essay has a score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only nearness has a meaning: the axes, and the gaps between clusters, have none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at an essay to see which it is, and click to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prototypes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the essays…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score the essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll to zoom. Hold Shift and drag to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The essays have not been read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map follows once they are read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map shows only the essays that the model could read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map shows what the model makes of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map was not finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s typical essay for each level of this trait, drawn among the essays nearest to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weakest trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::MarkPage</name>
    <message>
        <source>%1 of %2 marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing the essays most worth marking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark ten essays, and the rest of the class is scored to your standard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with the first essay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class is now scored to your standard. You can stop here, or mark more to bring it closer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The essay before (Left arrow)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next essay (Right arrow)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is done as soon as every essay has been read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This mark may be for the earlier draft. Type it again to keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To change a mark, choose the essay on the Essays page and press Mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traitmark gave %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a level     ↑ ↓ trait     ← → essay     Space scrolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have marked every essay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::MarkingWidget</name>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment (Ctrl+M)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the prompt (Ctrl+P)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::Menus</name>
    <message>
        <source>&amp;About Traitmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add essays…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export scores…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import my marks…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys for marking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New assignment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove this assignment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Score again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use my standard from other assignments…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 to 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm a level that could go on, such as 3 where there is a 3.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Z, Ctrl+Shift+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give that level, and go on. Type 3.5 or 15 as it is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys for marking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore from a &amp;backup…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores essays trait by trait, on this computer. Its scores are a second opinion: the grade is yours to give.

Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll the essay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space, Shift+Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the mark back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The essay before or after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trait before or after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the &amp;sample class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a comment; Esc returns to the traits</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::Page</name>
    <message>
        <source>Add a folder of essays, a download from your learning platform or a table, or drop one on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add essays…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For assessment staff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No essays yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rating rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::PlanDialog</name>
    <message>
        <source> level apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> levels apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% of the essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjudicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An essay that you have marked can be an anchor, shown as an example of its levels; practice, with feedback; or a check, mixed unannounced into everyone&apos;s work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays that you have marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays to rate: %1, of which %2 twice. That is about %3 for each rater.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays to rate: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names, with commas between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rated twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rating as usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model reads every essay too, as a check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the chosen for:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With fewer rated twice, the raters could not be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::PointsDialog</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An essay at the bottom of every scale gets %1, one half way up gets %2, and one at the top gets %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each level earns its number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full marks are worth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How levels become a grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level → points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points for %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say how much each trait counts (0 leaves it out), and what each level earns. In a gradebook, the total is scaled to the points possible there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest earns half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::RatersView</name>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file for a rater on another computer, with no names or scores in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rater has raised an urgent concern. The essay is at the top of the Adjudication tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rater, or a new name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check levels matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count ratings again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays added since the round began: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays not yet begun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays that every other rater has already, and that are so left with one reading fewer: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved %1 of %2. That rater has the others already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets (*%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reassign essays of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reassign…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a packet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a packet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1. The rater opens it in Traitmark, rates its essays (%2), and sends the same file back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set ratings aside…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the ratings of %1 aside?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share them out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They stop counting, and those essays are queued for the other raters. Nothing is erased: you can count them again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time per essay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::RatingWindow</name>
    <message>
        <source>%1 of %2 done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An example of %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essay %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instead of levels:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice essay %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revisit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was all, and it is stored. You can close this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was all. Close this window, and send the same file back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The known level is higher: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The known level is lower: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The known levels are under each trait. Press Enter to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no essays to rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This essay goes to the lead as an urgent concern. Say why in the comment, then press Ctrl+Enter. Its button takes the code back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You coded this essay &quot;%1&quot;, so it goes to the lead and no level counts. The same key takes that back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You matched the known level, %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::ReviewPage</name>
    <message>
        <source>%1 to read yourself. A flag is a reason to look, not a verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept its scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays appear here when they are flagged, or when their scores are among the least certain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays to read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its scores are among the least certain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark it myself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is waiting for you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepting scores</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::RoundsPage</name>
    <message>
        <source>%1. Final score: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round shares the essays out among raters, who see no names and no other scores. Where two of them are far apart, you decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjudication (%1 waiting)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv);;Excel workbook (*.xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this round…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every rating of this round goes with it. A backup of the project is made first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export all ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export all ratings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export final scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export final scores…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting final scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have several people rate these essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import ratings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge returned packets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge returned packets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging packets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets (*%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan a new round…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan a round…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rating rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::RubricPage</name>
    <message>
        <source>%1 · left for you to mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Changes are stored as you make them, and can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %L2 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table (*.csv);;Excel workbook (*.xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each trait needs a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the trait down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the trait up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New trait %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the scorer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a copied table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt and sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set them aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set these marks aside?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rubric is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These marks and ratings no longer fit, and will stop counting:

%1

They stay in the project, and Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traits and levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traits or prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use another rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adding a trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change of rubric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change of scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deleting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moving a trait</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::Scoring</name>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class is still being scored. Try again when that has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual scorer could not be downloaded, so this class is scored by “lite”, which is a little less accurate. Once you are online, choose Score again in the Assignment menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why the download failed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::Session</name>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepting scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>review</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::SideBar</name>
    <message>
        <source>All changes saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New assignment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::StartPage</name>
    <message>
        <source>A score for every trait of every essay, to your own standard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder of essays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a folder of essays here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Essays never leave this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the sample class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word, PDF and text files, a zip from your learning platform, or a spreadsheet of essays.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::StatusStrip</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::StudyView</name>
    <message>
        <source>%1 at %2, %3 at %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a roster…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the groups to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a square to list its essays, and an essay to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha over all raters: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest disagreements first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No essay has been rated twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No essay has both of these scores for this trait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other assignment has scores for this trait on this scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One prompt only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raters can only be compared on essays that they share. A rating round plans that overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under Groups, choose a column of the essays&apos; table. Or add a roster: a table of student ids with columns such as grade or first language.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::TaskEditor</name>
    <message>
        <source>Openings that students may use, one a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentence frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source passages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts that students may quote without raising a flag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the students were asked. It shows which essays are off topic, and which only copy it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change to the assignment</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::TermView</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every assignment in this project. Only marks and accepted scores count; a dash is work that was not handed in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No grade yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a spreadsheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the term’s scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The student’s levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::TraitCard</name>
    <message>
        <source>%1… Enter to confirm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a mark from %1 to %2, then Enter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traitmark::TraitEditor</name>
    <message>
        <source>%1 (the closest match)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I mark this myself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left for you to mark, until Traitmark can match your marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left for you to mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No close match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scored as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traitmark starts from what it knows of this, then follows your marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you look for</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

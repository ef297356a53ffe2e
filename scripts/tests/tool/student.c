/* Knight Moves as students write it. The first argument chooses what goes wrong. */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *mode = "";

static int is(const char *name) { return strcmp(mode, name) == 0; }

static int distance(const char *from, const char *to) {
    int moves[64], queue[64], head = 0, tail = 0;
    memset(moves, -1, sizeof moves);
    moves[queue[tail++] = (from[0] - 'a') * 8 + from[1] - '1'] = 0;
    while (head < tail) {
        int at = queue[head++];
        for (int next = 0; next < 64; next++)
            if (moves[next] < 0 && abs((at / 8 - next / 8) * (at % 8 - next % 8)) == 2)
                moves[queue[tail++] = next] = moves[at] + 1;
    }
    return moves[(to[0] - 'a') * 8 + to[1] - '1'];
}

static void spin(void) {
    for (volatile unsigned turns = 0;; turns++) {}
}

static void use_megabytes(size_t count) {
    volatile char *block = malloc(count << 20);
    for (size_t byte = 0; byte < count << 20; byte += 1024) block[byte] = 1;
}

/* A kilobyte of stack for each level. */
static int descend(long levels) {
    volatile char frame[1024];
    frame[0] = 1;
    return levels ? descend(levels - 1) + frame[0] : 0;
}

/* Leaves a child, and an orphan outside the process group; lists all three processes in a file. */
static void breed(const char *list) {
    int ids[2];
    pid_t child = fork(), orphan;
    if (child == 0) alarm(300), pause();
    if (pipe(ids)) abort();
    if (fork() == 0) {
        setsid();
        orphan = fork();
        if (orphan == 0) alarm(300), pause();
        _exit(write(ids[1], &orphan, sizeof orphan) < 0);
    }
    if (read(ids[0], &orphan, sizeof orphan) < 0) abort();
    FILE *file = fopen(list, "a");
    fprintf(file, "%d %d %d\n", getpid(), child, orphan);
    fclose(file);
}

int main(int count, char **arguments) {
    alarm(300);
    if (count > 1) mode = arguments[1];
    if (count > 2) breed(arguments[2]);

    if (is("loop")) spin();
    if (is("loop_in_a_child")) fork() ? pause() : (alarm(300), spin(), 0);
    if (is("sleep")) sleep(200);
    if (is("ignore_ctrl_c")) signal(SIGINT, SIG_IGN), signal(SIGTERM, SIG_IGN), spin();
    while (is("flood")) puts("To get from a1 to a1 takes 0 knight moves.");
    while (is("flood_stderr")) fputs("debugging\n", stderr);
    if (is("take_300_mb")) use_megabytes(300);
    if (is("take_30_mb")) use_megabytes(30);
    for (int taken = 0; is("leak"); taken++) taken < 2000 ? use_megabytes(1) : spin();
    if (is("recurse_20_mb")) descend(20000);
    if (is("recurse_for_ever")) descend(-1);
    if (is("never_read")) return 0;
    if (is("not_utf8")) fputs("\xb4\xf0\xb0\xb8\x1b[2J", stdout);

    char from[3], to[3];
    while (scanf("%2s %2s", from, to) == 2) {
        int moves = distance(from, to);
        if (is("loop_on_five") && moves == 5) spin();
        if (is("crash_on_five") && moves == 5) raise(SIGSEGV);
        if (is("wrong_on_five") && moves == 5) moves = 3;
        printf("To get from %s to %s takes %d knight moves.", from, to, moves);
        fputs(is("untidy") ? " \r\n" : "\n", stdout);
    }
    fflush(stdout);
    if (is("crash_at_the_end")) fputs("last words\n", stderr), abort();
    return is("return_1");
}

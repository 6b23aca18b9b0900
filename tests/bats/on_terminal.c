/* Runs a command on a new pseudo-terminal, and plays the user.
 *
 *   on_terminal [wait TEXT | type TEXT | signal NUMBER | echo off]... -- COMMAND [ARGUMENT]...
 *
 * `echo off` waits until it is. Prints what the terminal showed, and then "[echo on]" or "[echo off]". Exits
 * as a shell would report the command, or with 99 if the dialogue went wrong. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#define POLL_MS 5
#define SECONDS_MAX 30

static char screen[1 << 20];
static size_t shown, matched;
static int master, slave, status;
static pid_t child;
static bool ended;
static time_t deadline;

static _Noreturn void give_up(const char *why)
{
    printf("%s\non_terminal: %s\n", screen, why);
    if (child > 0 && !ended)
        kill(child, SIGKILL);
    exit(99);
}

/* False once the command has ended and all that it wrote has been read. */
static bool watch(void)
{
    if (time(NULL) > deadline)
        give_up("out of time");
    bool had_ended = ended;
    ended = ended || waitpid(child, &status, WNOHANG) == child;
    if (poll(&(struct pollfd){.fd = master, .events = POLLIN}, 1, POLL_MS) <= 0)
        return !had_ended;
    ssize_t got = read(master, screen + shown, sizeof screen - 1 - shown);
    if (got <= 0)
        give_up("cannot read the terminal");
    shown += (size_t)got;
    return true;
}

static void start(char **command)
{
    master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (master < 0 || grantpt(master) != 0 || unlockpt(master) != 0)
        give_up("no pseudo-terminal");
    const char *name = ptsname(master);
    /* Held open here, so that its mode outlives the command. */
    slave = open(name, O_RDWR | O_NOCTTY | O_CLOEXEC);
    ioctl(slave, TIOCSWINSZ, &(struct winsize){.ws_row = 50, .ws_col = 250});
    child = fork();
    if (slave < 0 || child < 0)
        give_up("cannot start the command");
    if (child > 0)
        return;

    /* A test runner may have left some signals ignored. */
    for (int number = 1; number < NSIG; number++)
        (void)signal(number, SIG_DFL);
    setsid();
    int terminal = open(name, O_RDWR | O_CLOEXEC);
    for (int stream = 0; stream < 3; stream++)
        dup2(terminal, stream);
    execvp(command[0], command);
    _exit(127);
}

static bool echoes(void)
{
    struct termios mode;
    if (tcgetattr(slave, &mode) != 0)
        give_up("cannot read the terminal's mode");
    return (mode.c_lflag & ECHO) != 0;
}

static void step(const char *action, const char *text)
{
    if (strcmp(action, "wait") == 0) {
        const char *found;
        while ((found = strstr(screen + matched, text)) == NULL)
            if (!watch())
                give_up("the text never came");
        matched = (size_t)(found - screen) + strlen(text);
    } else if (strcmp(action, "echo") == 0) {
        while (echoes())
            if (!watch())
                give_up("the echo stayed on");
    } else if (strcmp(action, "signal") == 0) {
        kill(child, (int)strtol(text, NULL, 10));
    } else if (write(master, text, strlen(text)) < 0) {
        give_up("cannot type");
    }
}

int main(int count, char **words)
{
    int end = 1;
    while (end < count && strcmp(words[end], "--") != 0)
        end += 2;
    if (end + 1 >= count)
        give_up("no command");
    start(words + end + 1);
    deadline = time(NULL) + SECONDS_MAX;
    for (int i = 1; i < end; i += 2)
        step(words[i], words[i + 1]);
    while (watch())
        continue;

    printf("%s\n[echo %s]\n", screen, echoes() ? "on" : "off");
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

#include "cmd/os/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "cmd/io/input.h"
#include "cmd/io/report.h"

static input terminal = {.name = "the terminal", .descriptor = -1};
static struct termios usual_mode, silent_mode;
static sigset_t caught;
static const char *_Atomic question = "";

static void on_signal(int number);

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigaction(number, &action, NULL);
}

/* Lets the signal do what it would have done, with echo on. After a stop, the question is put again. */
static void on_signal(int number)
{
    int saved_errno = errno;
    tcsetattr(terminal.descriptor, TCSAFLUSH, &usual_mode);
    set_handler(number, SIG_DFL);
    sigset_t just_this;
    sigemptyset(&just_this);
    sigaddset(&just_this, number);
    pthread_sigmask(SIG_UNBLOCK, &just_this, NULL);
    (void)raise(number);
    set_handler(number, on_signal);
    tcsetattr(terminal.descriptor, TCSAFLUSH, &silent_mode);
    const char *prompt = question;
    (void)write_all(terminal.descriptor, prompt, strlen(prompt));
    errno = saved_errno;
}

/* Leaves out those that do nothing by default, and those that stop a background job, whose terminal is not
 * its own to set. */
static bool ends_or_suspends(int number)
{
    static const int others[] = {SIGKILL, SIGSTOP, SIGCHLD, SIGCONT, SIGURG, SIGWINCH, SIGTTIN, SIGTTOU};
    for (size_t i = 0; i < NG_COUNT(others); i++)
        if (number == others[i])
            return false;
    struct sigaction current;
    return sigaction(number, NULL, &current) == 0 && current.sa_handler == SIG_DFL;
}

bool terminal_open(void)
{
    terminal.descriptor = open("/dev/tty", O_RDWR | O_NOCTTY);
    if (terminal.descriptor < 0)
        return false;
    /* A background job stops in tcdrain until it is in front, so the mode is not a line editor's. */
    if (tcdrain(terminal.descriptor) != 0 || tcgetattr(terminal.descriptor, &usual_mode) != 0)
        fail_system("cannot use the terminal");
    silent_mode = usual_mode;
    silent_mode.c_lflag = (usual_mode.c_lflag & ~(tcflag_t)(ECHO | ECHONL)) | ICANON;
    /* Without IUTF8, erasing a letter of two bytes would leave one behind. */
    silent_mode.c_iflag |= ICRNL | IUTF8;

    at_exit(terminal_close);
    sigemptyset(&caught);
    for (int number = 1; number < NSIG; number++) {
        if (ends_or_suspends(number)) {
            sigaddset(&caught, number);
            set_handler(number, on_signal);
        }
    }
    if (tcsetattr(terminal.descriptor, TCSAFLUSH, &silent_mode) != 0)
        fail_system("cannot turn the terminal's echo off");
    return true;
}

static void show(const char *text)
{
    if (!write_all(terminal.descriptor, text, strlen(text)))
        fail_system("cannot write to the terminal");
}

bytes terminal_ask(const char *prompt, size_t limit)
{
    question = prompt;
    show(prompt);
    bytes line = {allocate(limit + 1), 0};
    while (line.size <= limit && input_read(&terminal, line.data + line.size, 1) == 1)
        if (line.data[line.size++] == '\n')
            break;
    show("\n");
    return line;
}

void terminal_close(void)
{
    if (terminal.descriptor < 0)
        return;
    /* Flushing keeps the rest of a pasted secret from reaching the shell. */
    tcsetattr(terminal.descriptor, TCSAFLUSH, &usual_mode);
    for (int number = 1; number < NSIG; number++)
        if (sigismember(&caught, number) == 1)
            set_handler(number, SIG_DFL);
    close(terminal.descriptor);
    terminal.descriptor = -1;
}

#ifdef __cplusplus
extern "C" {
#endif
extern int checker_edit;
void checker_step(int);
#ifdef __cplusplus
}
#endif
